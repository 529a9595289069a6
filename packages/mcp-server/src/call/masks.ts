import { MASK, maskSecrets } from '@verbport/runner';
import { type Environment, isSecretName, type Json, type Source } from '@verbport/schema-core';
import type { Host, Scope } from '../host.js';
import type { VerbRequest } from '../request.js';
import { tokenVariables } from '../settings/settings.js';
import { type NoPlan, type Plan, verbSteps } from './plan.js';

const URL_LOGIN = /:\/\/([^\s:/@]*:([^\s/@]+))@/g;

/** The values to keep out of a call's output, or `undefined` while `maskOutput` is off. */
export function secretsOf({ host, sources, surface }: Scope, plan: Plan): string[] | undefined {
  if (!host.settings.maskOutput) return undefined;
  const given = verbSteps(plan).flatMap(({ entry, call }) => hiddenValues(call.input, surface.mask(entry, call.input)));
  return [...standingSecrets(host, sources), ...given];
}

/** Masks an answer that no job gave, but that may quote a program, such as why it or its identity cannot be read. */
export async function maskAnswer<Answer>(host: Host, answer: Answer): Promise<Answer> {
  if (!host.settings.maskOutput) return answer;
  const served = await host.served(0);
  return maskSecrets(answer, standingSecrets(host, 'sources' in served ? served.sources : []));
}

/** Refuses input that holds a mask. It came from earlier output, and would be stored in place of the real value. */
export function refuseMask({ host }: Scope, { command, input, stdin }: VerbRequest): NoPlan | undefined {
  if (!host.settings.maskOutput) return undefined;
  // A line may quote or escape any part of it, and a filter may have changed its case.
  const unquoted = JSON.stringify([command, input, stdin]).replace(/['"\\]/g, '');
  if (!unquoted.toLowerCase().includes(MASK)) return undefined;
  const message =
    `The input holds ${MASK}, which stands for a secret in earlier output and is not its value. ` +
    'Leave that part out, or pipe the command that prints the secret straight into the one that needs it.';
  return { action: 'refuse', code: 'masked_input', rule: 'maskOutput', message };
}

// A function in this process sees all of the server's variables, and a program may find them in a file.
function standingSecrets({ settings }: Host, sources: readonly Source[]): string[] {
  const probe = typeof settings.identity === 'object' ? settings.identity.env : undefined;
  return [
    ...tokenVariables(settings).flatMap((name) => process.env[name] ?? []),
    ...[process.env, probe, ...sources.map(({ launch }) => launch?.env)].flatMap((env = {}) => secretsInVariables(env)),
    ...sources.flatMap(({ secrets = [], launch }) => [...secrets, ...secretsInCommand(launch?.args ?? [])]),
  ];
}

function secretsInVariables(env: Environment): string[] {
  return Object.entries(env).flatMap(([name, value = '']) => (isSecretName(name) ? value : passwordsInUrls(value)));
}

// The operator's own words, as in `["shop", "--token", "…"]`.
function secretsInCommand(words: readonly string[]): string[] {
  return words.flatMap((word, index) => {
    const [, flag, value = words[index + 1] ?? ''] = /^--([\w-]+)(?:=(.*))?$/s.exec(word) ?? [];
    return flag && isSecretName(flag) && !value.startsWith('-') ? value : passwordsInUrls(word);
  });
}

// A password that is a plain word, as in `postgres:postgres@localhost`, is masked only beside its user.
function passwordsInUrls(text: string): string[] {
  return [...text.matchAll(URL_LOGIN)].map(([, login = '', password = '']) =>
    /^[a-z]+$/.test(password) ? login : password,
  );
}

/** The values in an input that differ in its masked copy. */
function hiddenValues(value: Json | undefined, shown: Json | undefined): string[] {
  if (typeof value !== 'object' || value === null) return value === shown || !value ? [] : [String(value)];
  const members = (typeof shown === 'object' && shown) || {};
  return Object.entries(value).flatMap(([key, one]) => hiddenValues(one, (members as Record<string, Json>)[key]));
}
