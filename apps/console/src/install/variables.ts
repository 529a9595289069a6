import { isSecretName } from '@verbport/schema-core';
import type { ResolvedSource } from '@verbport/sources';
import type { ClientApp } from './client.js';
import type { Machine } from './places.js';

// By their names, these choose an account, a server, a settings file or a way to the network.
const SETTING_NAME =
  /(CONFIG(_DIR|_FILE)?|_(PROFILE|CONTEXT|REGION|HOST|SOCK|PROXY|CA_BUNDLE|CA_CERTS|CERT_FILE))$|^XDG_\w+_HOME$|^[a-z]+_proxy$/;
// People set these for one shell at a time, so they are often missing when `install` runs.
const OFTEN_SET_LATER = ['AWS_PROFILE', 'KUBECONFIG', 'SSH_AUTH_SOCK'];

/** What becomes of the variables that the sources may need and that a client would withhold. Only names are handled. */
export interface VariablePlan {
  /** The entry asks the client to pass these on. */
  readonly passed: readonly string[];
  /** The entry cannot ask for these, or should not unbidden, so the person is told of them. */
  readonly missing: readonly string[];
}

/** Chooses the variables to pass on. A secret is passed only if the config asks for it by name. */
export function planVariables(client: ClientApp, sources: readonly ResolvedSource[], { env }: Machine): VariablePlan {
  const { withholds, passesVariables } = client;
  const present = Object.keys(env).filter((name) => env[name]);
  const asked = sources.flatMap((source) => namedInConfig(source, present));
  const inheritors = sources.filter(({ inheritEnv }) => !inheritEnv);
  const prefixes = inheritors.map(({ name }) => `${name.toUpperCase().replace(/\W/g, '_')}_`);
  const isSetting = (name: string): boolean => inheritors.length > 0 && SETTING_NAME.test(name);
  const likely = present.filter((name) => isSetting(name) || prefixes.some((prefix) => name.startsWith(prefix)));
  // A listed name that is not set is skipped, where a reference would give the program an empty value.
  const later = passesVariables === 'listed' ? OFTEN_SET_LATER.filter(isSetting) : [];
  const withheld = [...new Set([...asked, ...likely, ...later])]
    .filter((name) => name !== 'PATH' && withholds?.test(name))
    .sort();
  const isPassed = (name: string): boolean =>
    passesVariables !== undefined && (asked.includes(name) || isSetting(name) || !isSecretName(name));
  return { passed: withheld.filter(isPassed), missing: withheld.filter((name) => !isPassed(name)) };
}

/** Tells the person which variables the program will not get, and how to give it one. */
export function explainMissing({ title, passesVariables }: ClientApp, { missing }: VariablePlan): string[] {
  if (missing.length === 0) return [];
  const names = missing.join(', ');
  return [
    passesVariables
      ? `${title} withholds ${names}. To pass one on, add "NAME": { "env": "NAME" } to the source's "env", and install again.`
      : `${title} may not have this shell's ${names}. If the program needs one, add it to the entry's "env".`,
  ];
}

function namedInConfig({ env = {}, inheritEnv = [] }: ResolvedSource, present: readonly string[]): string[] {
  const references = Object.values<string | { readonly env?: string; readonly file?: string }>(env).flatMap((value) =>
    typeof value === 'string' ? [] : (value.env ?? []),
  );
  const inherited = present.filter((name) =>
    inheritEnv.some((wanted) => (wanted.endsWith('*') ? name.startsWith(wanted.slice(0, -1)) : name === wanted)),
  );
  return [...references, ...inherited];
}
