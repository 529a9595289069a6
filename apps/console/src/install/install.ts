import { fileURLToPath } from 'node:url';
import { setupError } from '@verbport/schema-core';
import { Option } from 'commander';
import type { CommandDefinition, Invocation } from '../commands/definition.js';
import { policyOptions, sourceOptions } from '../config/flags.js';
import { checkEncoding } from './advice.js';
import { applyChange } from './apply.js';
import { planInstall } from './change.js';
import { readClientFile } from './client-file.js';
import { findClient } from './clients.js';
import { buildHook, hasHook, planHook } from './hook-change.js';
import { keepCopy, pinLaunch } from './launch.js';
import { printOutcome } from './outcome.js';
import { thisMachine } from './places.js';
import { planLocalEntry, planRemoteEntry } from './plan-entry.js';
import { CLIENT_OPERAND, hookFile, type TargetFlags, targetFile, targetOptions } from './target.js';

const SERVE_OPTIONS = [...sourceOptions(), ...policyOptions()];
const LOCAL_ONLY = SERVE_OPTIONS.map((option) => option.attributeName()).filter(
  (name) => !['name', 'cwd'].includes(name),
);

const HOOK_OFFER = "The policy does not cover Claude Code's own shell tool. To cover it, install with --hook.";

/** Adds the server to a client's settings. */
export const command: CommandDefinition<TargetFlags> = {
  summary: "Add the server to an MCP client's settings, so that it starts from any folder",
  operand: CLIENT_OPERAND,
  options: [
    ...targetOptions('replace'),
    new Option('--url <url>', 'connect to a server that runs elsewhere, under its own policy').conflicts(LOCAL_ONLY),
    new Option('--token-env <name>', 'the variable from which the client takes the bearer token for --url'),
    new Option('--hook', "also hold Claude Code's own shell tool to this policy").conflicts(['url', 'file']),
    ...SERVE_OPTIONS,
  ],
  examples: [
    'install claude-code --guard --hook -- git',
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
  if (flags.hook && !client.hookFiles) throw setupError('usage', `--hook is for claude-code, not ${client.title}.`);
  const launch = pinLaunch(machine, process.execPath, fileURLToPath(new URL('verbport.js', import.meta.url)));
  const { name, entry, notes } =
    url === undefined ? await planLocalEntry(client, launch, flags, program) : planRemoteEntry(client, url, flags);

  const file = readClientFile(path);
  const change = planInstall({ client, ...file }, name, entry, flags.force);
  const settingsPath = url === undefined ? hookFile(client, flags, machine) : undefined;
  const settings = settingsPath === undefined ? undefined : readClientFile(settingsPath);
  // A hook that is there is kept up to date unasked, or the shell would go on under the old policy.
  const hookChange =
    settings && (flags.hook || hasHook(settings, name)) ? planHook(settings, name, buildHook(name, entry)) : undefined;

  if (!flags.dryRun && url === undefined) keepCopy(launch);
  const edit = applyChange(file, change, flags);
  const hook = settings && hookChange && applyChange(settings, hookChange, flags);
  const offer = settings && !hook ? [HOOK_OFFER] : [];
  printOutcome({ client, name, ...edit, hook, notes: [...notes, ...offer, ...checkEncoding(client, file)] }, flags);
  return 0;
}
