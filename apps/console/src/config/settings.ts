import { type Settings, withEnvironment } from '@verbport/mcp-server';
import { isRecord } from '@verbport/schema-core';
import { givenSettings, type PolicyFlags } from './flags.js';
import type { Config } from './schema.js';

/** The keys of a config that the server reads. */
type ConfigSettings = Omit<Config, '$schema' | 'version' | 'sources'>;

/** A flag beats the environment, which beats the file. A flag that can be repeated adds to the file's list. */
export function laySettings(file: ConfigSettings, flags: PolicyFlags, env: NodeJS.ProcessEnv): Settings {
  const laid = withEnvironment(file, env);
  return givenSettings(flags).reduce(
    (settings, { path, value }) => layValue(settings, path, value) as ConfigSettings,
    laid,
  );
}

function layValue(old: unknown, [key, ...rest]: readonly string[], value: unknown): unknown {
  if (key === undefined) {
    // A switch such as --sandbox keeps the object that the config gives for that key.
    if (value === true && isRecord(old)) return old;
    return Array.isArray(old) ? old.concat(value) : value;
  }
  const parent = isRecord(old) ? old : {};
  return { ...parent, [key]: layValue(parent[key], rest, value) };
}
