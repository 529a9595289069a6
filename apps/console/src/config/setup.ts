import { dirname } from 'node:path';
import type { Settings } from '@verbport/mcp-server';
import { setupError } from '@verbport/schema-core';
import type { ResolvedSource } from '@verbport/sources';
import { findConfig, overlooksConfig } from './find-config.js';
import type { SetupFlags } from './flags.js';
import { resolveInProject } from './follow-project.js';
import { type NamedSource, namedSources, withSourceFlags } from './named-sources.js';
import type { Config } from './schema.js';
import { laySettings } from './settings.js';

/** All that the config, the environment and the flags say, before any program is read. */
export interface Setup {
  /** What the settings' paths are relative to. */
  readonly folder: string;
  /** The config that is in force, if one is. */
  readonly file?: string;
  readonly plans: readonly ResolvedSource[];
  readonly settings: Settings;
  readonly refresh?: boolean;
}

/** Reads the config, if one applies, and adds what the command line says. */
export async function loadSetup(flags: SetupFlags, program: readonly string[]): Promise<Setup> {
  const file = findConfig(flags, namedSources(flags, program).length > 0);
  if (file === undefined) return composeSetup(flags, program);
  const { readConfig } = await import('./read-config.js');
  return composeSetup(flags, program, { file, config: readConfig(file) });
}

/** As `loadSetup`, for a server that a client will start, where nobody would see a warning. */
export async function loadServedSetup(flags: SetupFlags, program: readonly string[]): Promise<Setup> {
  const named = namedSources(flags, program);
  if (overlooksConfig(flags, named.length > 0)) (await import('./unused-config.js')).refuseUnusedPolicy(named);
  return loadSetup(flags, program);
}

/** The set-up that a command line gives, on top of a config or of nothing. */
export function composeSetup(
  flags: SetupFlags,
  program: readonly string[],
  base?: { readonly file: string; readonly config: Config },
): Setup {
  const { $schema: _schema, version: _version, sources = {}, ...keys }: Partial<Config> = base?.config ?? {};
  const folder = base ? dirname(base.file) : process.cwd();
  const plan = (source: NamedSource, from: string): ResolvedSource =>
    resolveInProject(withSourceFlags(source, flags), from, flags.follow);
  const plans = [
    ...Object.entries(sources).map((source) => plan(source, folder)),
    ...namedSources(flags, program).map((source) => plan(source, process.cwd())),
  ];
  const twin = plans.find(({ name }, index) => plans.findIndex((plan) => plan.name === name) !== index);
  if (twin) throw setupError('bad_source', `Two sources are named "${twin.name}". Give one another name with --name.`);
  const settings = laySettings(keys, flags, process.env);
  return { folder, file: base?.file, plans, settings, refresh: flags.refresh };
}
