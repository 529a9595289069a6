import { isSetupError, setupError } from '@verbport/schema-core';
import { Option } from 'commander';
import type { CommandDefinition, Invocation } from '../commands/definition.js';
import { policyOptions, sourceOptions } from '../config/flags.js';
import { loadSetup } from '../config/setup.js';
import { applyChange } from './apply.js';
import { listOurs, planUninstall } from './change.js';
import { readClientFile } from './client-file.js';
import { findClient } from './clients.js';
import { entryName } from './entry.js';
import { hasHook, planHookRemoval } from './hook-change.js';
import { printOutcome } from './outcome.js';
import { thisMachine } from './places.js';
import { parseServerUrl } from './remote-entry.js';
import { CLIENT_OPERAND, hookFile, type TargetFlags, targetFile, targetOptions } from './target.js';

/** Takes the server, and its hook, out of a client's settings. It starts no program, since that may be gone already. */
export const command: CommandDefinition<TargetFlags> = {
  summary: "Remove the server from an MCP client's settings",
  operand: CLIENT_OPERAND,
  // Policy flags are taken and ignored, so that an `install` line works with one word changed.
  options: [
    ...targetOptions('remove'),
    new Option('--url <url>', 'the address of a remote entry'),
    ...sourceOptions(),
    ...[new Option('--token-env <name>'), new Option('--hook'), ...policyOptions()].map((option) => option.hideHelp()),
  ],
  examples: ['uninstall claude-code -- git', 'uninstall cursor --project', 'uninstall codex --as books'],
  run: uninstall,
};

async function uninstall({ flags, operand, program }: Invocation<TargetFlags>): Promise<number> {
  const client = findClient(operand);
  const file = readClientFile(targetFile(client, flags, thisMachine()));
  const subject = { client, ...file };
  const ours = listOurs(subject);
  const choices = `The entries there that start Verbport: ${ours.join(', ') || 'none'}.`;
  const url = flags.url === undefined ? undefined : parseServerUrl(flags.url);
  const wanted = flags.as ?? flags.name ?? url?.hostname ?? (await firstSourceName(flags, program));
  if (wanted === undefined) throw setupError('usage', `Name the entry of ${file.path} with --as. ${choices}`);

  const name = ours.includes(wanted) ? wanted : entryName(client, wanted);
  const change = planUninstall(subject, name, flags.force, url?.href);
  const settingsPath = hookFile(client, flags, thisMachine());
  const settings = settingsPath === undefined ? undefined : readClientFile(settingsPath);
  const hook =
    settings && hasHook(settings, name) ? applyChange(settings, planHookRemoval(settings, name), flags) : undefined;
  const notes = change.action === 'none' && ours.length > 0 ? [`${choices} Name one with --as.`] : [];
  printOutcome({ client, name, ...applyChange(file, change, flags), hook, notes }, flags);
  return 0;
}

async function firstSourceName(flags: TargetFlags, program: readonly string[]): Promise<string | undefined> {
  try {
    return (await loadSetup(flags, program)).plans[0]?.name;
  } catch (error) {
    if (isSetupError(error) && ['no_source', 'missing_file'].includes(error.code)) return undefined;
    throw error;
  }
}
