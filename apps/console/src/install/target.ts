import { resolve } from 'node:path';
import { setupError } from '@verbport/schema-core';
import { Option } from 'commander';
import { jsonOption, type SetupFlags } from '../config/flags.js';
import type { ClientApp } from './client.js';
import { CLIENT_IDS } from './clients.js';
import type { Machine } from './places.js';

/** The flags of `install` and `uninstall`. */
export interface TargetFlags extends SetupFlags {
  readonly project?: boolean;
  readonly file?: string;
  readonly as?: string;
  readonly force?: boolean;
  readonly dryRun?: boolean;
  readonly hook?: boolean;
  readonly url?: string;
  readonly tokenEnv?: string;
}

/** The operand of both commands. */
export const CLIENT_OPERAND = { name: 'client', help: CLIENT_IDS };

/** Declares what `TargetFlags` adds. `forced` is what `--force` lets the command do. */
export function targetOptions(forced: string): Option[] {
  return [
    new Option('--project', "use the client's file in this folder, not the user's"),
    new Option('--file <file>', 'use this file, as for another profile or edition').conflicts('project'),
    new Option('--as <name>', "the entry's name (default: the first source's)"),
    new Option('--force', `${forced} an entry of that name even if it does not start Verbport`),
    new Option('--dry-run', 'show the change and write nothing'),
    jsonOption(),
  ];
}

/** The file to edit. */
export function targetFile(client: ClientApp, flags: TargetFlags, machine: Machine): string {
  if (flags.file !== undefined) return resolve(flags.file);
  if (!flags.project) return client.userFile(machine);
  if (client.projectFile) return resolve(client.projectFile);
  const advice = 'Leave out --project: the entry still runs in this folder.';
  throw setupError('usage', `${client.title} keeps no servers for a project, only for the user. ${advice}`);
}

/** The file that holds the hook beside that entry, if the client has hooks. Beside a `--file`, its place is unknown. */
export function hookFile(
  { hookFiles }: ClientApp,
  { file, project }: TargetFlags,
  machine: Machine,
): string | undefined {
  if (!hookFiles || file !== undefined) return undefined;
  return project ? resolve(hookFiles.project) : hookFiles.user(machine);
}
