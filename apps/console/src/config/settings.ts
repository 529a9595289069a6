import { resolve } from 'node:path';
import { type Settings, withEnvironment } from '@verbport/mcp-server';
import type { PolicyFlags } from './flags.js';
import type { Config } from './schema.js';
import type { SourcePlan } from './source-plans.js';

/** The keys of a config that the server reads. */
export type FileSettings = Omit<Config, '$schema' | 'version' | 'sources'>;

/** A flag beats the environment, which beats the file. A flag that can be repeated adds to the file's list. */
export function laySettings(file: FileSettings, flags: PolicyFlags, env: NodeJS.ProcessEnv): Settings {
  const { surface, persona, readOnly, confirm, schemaProfile, read, deny, toolset } = flags;
  const given = Object.entries({ surface, persona, readOnly, confirm, schemaProfile });
  return {
    ...withEnvironment(file, env),
    ...Object.fromEntries(given.filter(([, value]) => value !== undefined)),
    ...(read && { effects: { ...file.effects, read: [...(file.effects?.read ?? []), ...read] } }),
    ...(deny && { deny: [...(file.deny ?? []), ...deny] }),
    ...(toolset && { activeToolsets: [...(file.activeToolsets ?? []), ...toolset] }),
  };
}

/**
 * Has an identity probe that is a command of a source run where and how that source does.
 * In another folder or environment, it could report another profile than the one that the calls use.
 */
export function alignIdentity(file: FileSettings, plans: readonly SourcePlan[], folder: string): FileSettings {
  const { identity } = file;
  if (!identity) return file;
  const [program = '', ...args] = identity.command;
  const source = plans
    .filter((plan) => 'command' in plan)
    .find(
      ({ command: [own, ...ownArgs] }) =>
        [program, resolve(folder, program)].includes(own ?? '') && ownArgs.every((arg, index) => arg === args[index]),
    );
  if (!source) return file;
  const command = [...source.command.slice(0, 1), ...args];
  return { ...file, identity: { cwd: source.cwd, ...identity, command, env: { ...source.env, ...identity.env } } };
}
