import { fileURLToPath } from 'node:url';
import { withEnvironment } from '@verbport/mcp-server';
import type { CommandDefinition, Invocation } from '../commands/definition.js';
import { policyOptions, sourceOptions } from '../config/flags.js';
import { loadServedSetup } from '../config/setup.js';
import { openSession } from '../session.js';
import { isPersonPresent } from '../terminal/print.js';
import { checkEncoding, checkNameLength, explainApproval, lacksApproval, offerClientPrompt } from './advice.js';
import { planInstall } from './change.js';
import { readClientFile, writeClientFile } from './client-file.js';
import { type Client, findClient } from './clients.js';
import { buildEntry, entryName } from './entry.js';
import { keepCopy, pinLaunch } from './launch.js';
import { printOutcome } from './outcome.js';
import { thisMachine } from './places.js';
import { CLIENT_OPERAND, type TargetFlags, targetFile, targetOptions } from './target.js';

/** Adds the server to a client's settings. */
export const command: CommandDefinition<TargetFlags> = {
  summary: "Add the server to an MCP client's settings, so that it starts from any folder",
  operand: CLIENT_OPERAND,
  options: [...targetOptions('replace'), ...sourceOptions(), ...policyOptions()],
  examples: ['install claude-code -- git', 'install cursor --project --persona auditor', 'install codex --dry-run'],
  run: install,
};

async function install({ flags, operand, program }: Invocation<TargetFlags>): Promise<number> {
  const client = findClient(operand);
  const machine = thisMachine();
  const path = targetFile(client, flags, machine);
  const launch = pinLaunch(machine, process.execPath, fileURLToPath(new URL('verbport.js', import.meta.url)));
  // A client shows little of why a server did not start, so the set-up is tried here, with the PATH that it will have.
  process.env.PATH = launch.path;
  const served = servedFlags(flags, program);
  const setup = await loadServedSetup(served, program);
  const session = await openSession(setup);

  const name = entryName(client, flags.as ?? flags.name ?? setup.plans[0]?.name ?? '');
  const isApprovalLacking = lacksApproval(client, session);
  const isAsked = isApprovalLacking && isPersonPresent() && !flags.json && !flags.dryRun;
  const confirm = isAsked && (await offerClientPrompt(client)) ? 'client' : flags.confirm;
  const schemaProfile = flags.schemaProfile ?? (setup.settings.schemaProfile ? undefined : client.schemaProfile);
  const entry = buildEntry(client, launch, { ...served, confirm, schemaProfile }, program);
  const notes = [
    ...(isApprovalLacking && !isAsked ? [explainApproval(client)] : []),
    ...(await checkNameLength(name, session)),
    ...(launch.copy ? [`This Verbport runs from a temporary cache, so the entry uses a copy: ${launch.copy.to}`] : []),
    ...(flags.project ? [projectNote(client)] : []),
  ];

  const file = readClientFile(path);
  const change = planInstall({ client, ...file }, name, entry, flags.force);
  if (!flags.dryRun) keepCopy(launch);
  const isWritten = change.action !== 'none' && !flags.dryRun;
  // Clients keep tokens in a user's file.
  const backup = isWritten ? writeClientFile(file, change.text, flags.project ? undefined : 0o600) : undefined;
  printOutcome({ client, file: path, name, change, backup, notes: [...notes, ...checkEncoding(client, file)] }, flags);
  return 0;
}

function servedFlags(flags: TargetFlags, program: readonly string[]): TargetFlags {
  // The client will not have this shell's variables, and a persona that was lost would widen the agent's access.
  const { surface, persona } = withEnvironment({} as Pick<TargetFlags, 'surface' | 'persona'>, process.env);
  // A config names its own sources, so there --name can only mean the entry.
  const name = program.length > 0 || flags.module !== undefined ? flags.name : undefined;
  return { surface, persona, ...flags, name };
}

function projectNote({ title }: Client): string {
  return [
    `${title} may ask you to trust this folder before it starts the server.`,
    "The entry holds this machine's paths, so each person who works here runs this command.",
  ].join('\n');
}
