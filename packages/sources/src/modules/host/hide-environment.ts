import type { Catalog } from '@verbport/schema-core';

// A shorter value, such as `1` or `true`, would match by chance.
const SHORTEST_SECRET = 6;

/** A catalog without the defaults that hold a value of the environment, since any of those may be a secret. */
export function hideEnvironment(catalog: Catalog, env: NodeJS.ProcessEnv): Catalog {
  const secrets = Object.values(env)
    .filter((value): value is string => value !== undefined && value.length >= SHORTEST_SECRET)
    .map((value) => JSON.stringify(value).slice(1, -1));
  const isSecret = (value: unknown): boolean => secrets.some((secret) => JSON.stringify(value)?.includes(secret));
  return JSON.parse(
    JSON.stringify(catalog, (key, value) => (key === 'default' && isSecret(value) ? undefined : value)),
  );
}
