import { withEnvironment } from '@verbport/mcp-server';
import { setupError } from '@verbport/schema-core';
import { namedSources } from '../config/named-sources.js';
import { loadServedSetup } from '../config/setup.js';
import { guardAdvice } from '../inspect/guard-advice.js';
import { openSession } from '../session.js';
import { isPersonPresent } from '../terminal/print.js';
import { checkNameLength, explainApproval, folderNotes, lacksApproval, offerApproval, offerGuard } from './advice.js';
import type { ServerEntry } from './change.js';
import type { ClientApp } from './client.js';
import { buildEntry, entryName } from './entry.js';
import type { PinnedConsole } from './launch.js';
import { thisMachine } from './places.js';
import { buildRemoteEntry, parseServerUrl, remoteNotes } from './remote-entry.js';
import type { TargetFlags } from './target.js';
import { explainMissing, planVariables } from './variables.js';

/** An entry that is ready to be written. */
export interface PlannedEntry {
  readonly name: string;
  readonly entry: ServerEntry;
  readonly notes: readonly string[];
}

/** Plans the entry that starts this console. A client shows little of why a server did not start, so it is tried here. */
export async function planLocalEntry(
  client: ClientApp,
  launch: PinnedConsole,
  flags: TargetFlags,
  program: readonly string[],
): Promise<PlannedEntry> {
  if (flags.tokenEnv !== undefined) throw setupError('usage', '--token-env needs --url.');
  process.env.PATH = launch.path;
  const mayAsk = isPersonPresent() && !flags.json && !flags.dryRun;
  const served = servedFlags(flags, program);
  const setup = await loadServedSetup(served, program);
  const unguarded = guardAdvice(setup);
  if (mayAsk && unguarded && (await offerGuard(unguarded))) {
    return planLocalEntry(client, launch, { ...flags, guard: true }, program);
  }
  const session = await openSession(setup);

  const name = entryName(client, flags.as ?? flags.name ?? setup.plans[0]?.name ?? '');
  const isApprovalLacking = lacksApproval(client, session);
  const confirm = isApprovalLacking && mayAsk ? await offerApproval(client) : flags.confirm;
  const schemaProfile = flags.schemaProfile ?? (setup.settings.schemaProfile ? undefined : client.schemaProfile);
  const follow = flags.follow ?? (flags.project || flags.cwd !== undefined ? undefined : client.projectFolder);
  const variables = planVariables(client, setup.plans, thisMachine());
  const entry = buildEntry(client, launch, { ...served, confirm, schemaProfile, follow }, program, variables.passed);
  const notes = [
    ...(unguarded && !mayAsk ? [unguarded] : []),
    ...(isApprovalLacking && !mayAsk ? [explainApproval(client)] : []),
    ...(await checkNameLength(name, session)),
    ...explainMissing(client, variables),
    ...(launch.copy ? [`This Verbport runs from a temporary cache, so the entry uses a copy: ${launch.copy.to}`] : []),
    ...(client.startAdvice ? [client.startAdvice] : []),
    ...folderNotes(client, flags),
  ];
  return { name, entry, notes };
}

/** Plans the entry for a server that runs elsewhere. Nothing is sent to it. */
export function planRemoteEntry(client: ClientApp, address: string, { as, name, tokenEnv }: TargetFlags): PlannedEntry {
  const url = parseServerUrl(address);
  return {
    name: entryName(client, as ?? name ?? url.hostname),
    entry: buildRemoteEntry(client, url, tokenEnv),
    notes: remoteNotes(client, url, tokenEnv),
  };
}

function servedFlags(flags: TargetFlags, program: readonly string[]): TargetFlags {
  // The client will not have this shell's variables, and a persona that was lost would widen the agent's access.
  const { surface, persona } = withEnvironment({} as Pick<TargetFlags, 'surface' | 'persona'>, process.env);
  // A config names its own sources, so there --name can only mean the entry.
  const name = namedSources({ ...flags, name: undefined }, program).length > 0 ? flags.name : undefined;
  return { surface, persona, ...flags, name };
}
