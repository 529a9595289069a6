import { type Environment, setupError } from '@verbport/schema-core';

/** The value of a setting that may name a variable. It throws a `SetupError` if that is empty. */
export function fromEnvironment(
  key: string,
  setting: string | { readonly env: string } | undefined,
  env: Environment,
): string | undefined {
  if (typeof setting !== 'object') return setting;
  const value = env[setting.env]?.trim();
  if (value) return value;
  throw setupError('bad_settings', `"${key}" should be in the environment variable ${setting.env}, which is empty.`);
}
