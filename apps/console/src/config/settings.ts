import { resolve } from 'node:path';
import { type Settings, withEnvironment } from '@verbport/mcp-server';
import { isRecord } from '@verbport/schema-core';
import type { ResolvedSource } from '@verbport/sources';
import { givenSettings, type PolicyFlags } from './flags.js';
import type { Config } from './schema.js';

/** The keys of a config that the server reads. */
export type FileSettings = Omit<Config, '$schema' | 'version' | 'sources'>;

/** A flag beats the environment, which beats the file. A flag that can be repeated adds to the file's list. */
export function laySettings(file: FileSettings, flags: PolicyFlags, env: NodeJS.ProcessEnv): Settings {
  const laid = withEnvironment(file, env);
  return givenSettings(flags).reduce(
    (settings, { path, value }) => layValue(settings, path, value) as FileSettings,
    laid,
  );
}

function layValue(old: unknown, [key, ...rest]: readonly string[], value: unknown): unknown {
  if (key === undefined) {
    // A switch leaves the details that the file gives for it.
    if (value === true && isRecord(old)) return old;
    return Array.isArray(old) ? old.concat(value) : value;
  }
  const parent = isRecord(old) ? old : {};
  return { ...parent, [key]: layValue(parent[key], rest, value) };
}

/**
 * Has an identity probe that is a command of a source run where and how that source does.
 * In another folder or environment, it could report another profile than the one that the calls use.
 */
export function alignIdentity(file: FileSettings, plans: readonly ResolvedSource[], folder: string): FileSettings {
  const { identity } = file;
  if (!identity) return file;
  const [program = '', ...args] = identity.command;
  const source = plans.find(
    ({ command: [own, ...ownArgs] = [] }) =>
      [program, resolve(folder, program)].includes(own ?? '') && ownArgs.every((arg, index) => arg === args[index]),
  );
  if (!source?.command) return file;
  const command = [...source.command.slice(0, 1), ...args];
  return { ...file, identity: { cwd: source.cwd, ...identity, command, env: { ...source.env, ...identity.env } } };
}
