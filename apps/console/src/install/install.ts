import { fileURLToPath } from 'node:url';
import { setupError } from '@verbport/schema-core';
import { Option } from 'commander';
import type { CommandDefinition, Invocation } from '../commands/definition.js';
import { policyOptions, sourceOptions } from '../config/flags.js';
import { checkEncoding } from './advice.js';
import { planInstall } from './change.js';
import { readClientFile, writeClientFile } from './client-file.js';
import { findClient } from './clients.js';
import { keepCopy, pinLaunch } from './launch.js';
import { printOutcome } from './outcome.js';
import { thisMachine } from './places.js';
import { planLocalEntry, planRemoteEntry } from './plan-entry.js';
import { CLIENT_OPERAND, type TargetFlags, targetFile, targetOptions } from './target.js';

const SERVE_OPTIONS = [...sourceOptions(), ...policyOptions()];
const LOCAL_ONLY = SERVE_OPTIONS.map((option) => option.attributeName()).filter(
  (name) => !['name', 'cwd'].includes(name),
);

/** Adds the server to a client's settings. */
export const command: CommandDefinition<TargetFlags> = {
  summary: "Add the server to an MCP client's settings, so that it starts from any folder",
  operand: CLIENT_OPERAND,
  options: [
    ...targetOptions('replace'),
    new Option('--url <url>', 'connect to a server that runs elsewhere, under its own policy').conflicts(LOCAL_ONLY),
    new Option('--token-env <name>', 'the variable from which the client takes the bearer token for --url'),
    ...SERVE_OPTIONS,
  ],
  examples: [
    'install claude-code -- git',
    'install cursor --project --persona auditor',
    'install codex --url https://mcp.example.com/mcp',
  ],
  run: install,
};

async function install({ flags, operand, program }: Invocation<TargetFlags>): Promise<number> {
  const client = findClient(operand);
  const machine = thisMachine();
  const path = targetFile(client, flags, machine);
  const { url } = flags;
  if (url !== undefined && program.length > 0) throw setupError('usage', 'Give either --url or a program, not both.');
  const launch = pinLaunch(machine, process.execPath, fileURLToPath(new URL('verbport.js', import.meta.url)));
  const { name, entry, notes } =
    url === undefined ? await planLocalEntry(client, launch, flags, program) : planRemoteEntry(client, url, flags);

  const file = readClientFile(path);
  const change = planInstall({ client, ...file }, name, entry, flags.force);
  if (!flags.dryRun && url === undefined) keepCopy(launch);
  const isWritten = change.action !== 'none' && !flags.dryRun;
  // Clients keep tokens in a user's file.
  const backup = isWritten ? writeClientFile(file, change.text, flags.project ? undefined : 0o600) : undefined;
  printOutcome({ client, file: path, name, change, backup, notes: [...notes, ...checkEncoding(client, file)] }, flags);
  return 0;
}
