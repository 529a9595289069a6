import { MASK } from '@verbport/runner';
import { isSecretName, type Json, type Source } from '@verbport/schema-core';
import type { Scope } from '../host.js';
import type { VerbRequest } from '../request.js';
import { tokenVariables } from '../settings/settings.js';
import { type NoPlan, type Plan, verbSteps } from './plan.js';

type Variables = Readonly<Record<string, string | undefined>>;

/** The values to keep out of a call's output, or `undefined` while `maskOutput` is off. */
export function secretsOf({ host: { settings }, sources, surface }: Scope, plan: Plan): string[] | undefined {
  if (!settings.maskOutput) return undefined;
  // A function in this process sees all of the server's variables, and a program may find them in a file.
  const own = [...secretVariables(process.env), ...tokenVariables(settings).flatMap((name) => process.env[name] ?? [])];
  const given = verbSteps(plan).flatMap(({ entry, call }) => hiddenValues(call.input, surface.mask(entry, call.input)));
  return [...own, ...sources.flatMap(secretsOfSource), ...given];
}

/** Refuses input that holds a mask. It came from earlier output, and would be stored in place of the real value. */
export function refuseMask({ host }: Scope, { command, input, stdin }: VerbRequest): NoPlan | undefined {
  if (!host.settings.maskOutput || !JSON.stringify([command, input, stdin]).includes(MASK)) return undefined;
  const message =
    `The input holds ${MASK}, which stands for a secret in earlier output and is not its value. ` +
    'Leave that part out, or pipe the command that prints the secret straight into the one that needs it.';
  return { action: 'refuse', code: 'masked_input', rule: 'maskOutput', message };
}

function secretsOfSource({ secrets = [], launch }: Source): string[] {
  return [...secrets, ...secretVariables(launch?.env ?? {})];
}

function secretVariables(env: Variables): string[] {
  return Object.keys(env).flatMap((name) => (isSecretName(name) && env[name]) || []);
}

/** The values in an input that differ in its masked copy. */
function hiddenValues(value: Json | undefined, shown: Json | undefined): string[] {
  if (typeof value !== 'object' || value === null) return value === shown || !value ? [] : [String(value)];
  const members = (typeof shown === 'object' && shown) || {};
  return Object.entries(value).flatMap(([key, one]) => hiddenValues(one, (members as Record<string, Json>)[key]));
}
