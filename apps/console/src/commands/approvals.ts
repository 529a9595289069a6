import type { ApprovalsListing, Settlement } from '@verbport/mcp-server/approvals';
import { setupError } from '@verbport/schema-core';
import { Option } from 'commander';
import { openPage } from '../approvals/open-page.js';
import { renderGrants, renderWaiting } from '../approvals/render.js';
import { type ApprovalsServer, findServers, type ListedServer, send } from '../approvals/servers.js';
import { jsonOption, wholeNumber } from '../config/flags.js';
import { complain, isPersonPresent, print, printJson, tell, warn } from '../terminal/print.js';
import type { CommandDefinition, Invocation } from './definition.js';

interface ApprovalsFlags {
  readonly url?: string;
  readonly open?: boolean;
  readonly approve?: string;
  readonly minutes?: number;
  readonly calls?: number;
  readonly decline?: string;
  readonly reason?: string;
  readonly revoke?: string;
  readonly json?: boolean;
}

/** The approvals page, in a terminal. It reads no config: it asks servers that are running. */
export const command: CommandDefinition<ApprovalsFlags> = {
  summary: 'List and settle the calls that wait for approval',
  options: [
    new Option('--url <url>', "an HTTP server, with an approver's VERBPORT_TOKEN (default: your stdio servers)"),
    new Option('--open', 'open the approvals page in a browser').conflicts(['approve', 'decline', 'revoke', 'json']),
    new Option('--approve <id>', 'approve this call').conflicts(['decline', 'revoke']),
    new Option('--minutes <count>', 'with --approve, allow calls like it for this long').argParser(
      wholeNumber(1, 1440),
    ),
    new Option('--calls <count>', 'with --approve, allow this many calls like it').argParser(wholeNumber(1, 10_000)),
    new Option('--decline <id>', 'decline this call').conflicts('revoke'),
    new Option('--reason <text>', 'with --decline, what the agent is told'),
    new Option('--revoke <id>', 'take this grant back'),
    jsonOption(),
  ],
  examples: [
    'approvals',
    'approvals --open',
    "approvals --url https://mcp.example.com --decline 3fa81c07 --reason 'Not on a Friday'",
  ],
  run: approvals,
};

async function approvals({ flags, program }: Invocation<ApprovalsFlags>): Promise<number> {
  checkUsage(flags, program);
  const servers = findServers(flags.url);
  if (flags.open) {
    for (const server of servers) await openPage(server);
    return 0;
  }
  const listed = (await Promise.all(servers.map(list))).filter((server) => server !== undefined);
  if (listed.length === 0) return 1;
  if ((flags.approve ?? flags.decline ?? flags.revoke) !== undefined) return act(listed, flags);
  const { pending, grants, recent } = merged(listed);
  if (flags.json) printJson({ pending, grants, recent });
  else {
    print(listed.flatMap(({ listing }) => renderGrants(listing)).join('\n'));
    if (pending.length === 0) tell('Nothing is waiting.');
    if ((await showEach(listed)) !== 0) return 1;
  }
  return listed.length === servers.length ? 0 : 1;
}

function checkUsage({ url, approve, minutes, calls, decline, reason }: ApprovalsFlags, words: readonly string[]): void {
  const mistake = [
    words.length > 0 && `"${words.join(' ')}" is not understood. To settle a call, pass --approve or --decline.`,
    (minutes ?? calls) !== undefined && approve === undefined && '--minutes and --calls go with --approve.',
    reason !== undefined && decline === undefined && '--reason goes with --decline.',
    // An agent that also has a shell is told this command's name, and must not approve itself with it.
    approve !== undefined &&
      url === undefined &&
      !isPersonPresent() &&
      'Only a person at a terminal can approve a call of a stdio server.',
  ].find(Boolean);
  if (mistake) throw setupError('usage', mistake);
}

async function list(server: ApprovalsServer): Promise<ListedServer | undefined> {
  const answer = await send<ApprovalsListing>(server, 'GET', '');
  if ('problem' in answer) return void complain(answer.problem);
  if (answer.body.silentReplicas > 0) warn('Not every replica answered, so calls may be missing.');
  return { ...server, listing: answer.body };
}

function merged(listed: readonly ListedServer[]): Pick<ApprovalsListing, 'pending' | 'grants' | 'recent'> {
  const listings = listed.map(({ listing }) => listing);
  return {
    pending: listings.flatMap(({ pending }) => pending),
    grants: listings.flatMap(({ grants }) => grants),
    recent: listings.flatMap(({ recent }) => recent),
  };
}

// At a terminal, each call is followed by a question about it.
async function showEach(listed: readonly ListedServer[]): Promise<number> {
  let status = 0;
  for (const server of listed) {
    for (const call of server.listing.pending) {
      print(`${renderWaiting(call, server.listing)}\n\n`);
      if (!isPersonPresent() || !process.stdout.isTTY || call.caller === server.listing.you) continue;
      const settlement = await (await import('../approvals/ask-settlement.js')).askSettlement();
      if (settlement === 'stop') return status;
      if (settlement !== 'skip') status = Math.max(status, await settle(server, call.id, settlement));
    }
  }
  return status;
}

async function act(listed: readonly ListedServer[], flags: ApprovalsFlags): Promise<number> {
  const { approve, minutes, calls, decline, reason, revoke, json } = flags;
  const id = approve ?? decline ?? revoke ?? '';
  const knowsId = ({ listing: { pending, grants, recent } }: ListedServer): boolean =>
    [...pending, ...grants, ...recent].some((one) => one.id === id);
  const server = listed.find(knowsId);
  if (!server) return fail(`No call or grant has the id "${id}". "verbport approvals" lists them.`);
  if (revoke === undefined) {
    const grant = (minutes ?? calls) === undefined ? undefined : { minutes, calls };
    return settle(server, id, { approve: approve !== undefined, reason, grant }, json);
  }
  const answer = await send(server, 'DELETE', `/grants/${id}`);
  if ('problem' in answer) return fail(answer.problem);
  print(json ? JSON.stringify(answer.body) : `Took back the grant ${id}.`);
  return 0;
}

async function settle(server: ApprovalsServer, id: string, settlement: Settlement, json = false): Promise<number> {
  const answer = await send<{ readonly grant?: { readonly id: string } | null }>(server, 'POST', `/${id}`, settlement);
  if ('problem' in answer) return fail(answer.problem);
  const { grant } = answer.body;
  const done = `${settlement.approve ? 'Approved' : 'Declined'} ${id}${grant ? `, with the grant ${grant.id}` : ''}.`;
  print(json ? JSON.stringify(answer.body) : done);
  return grant === null ? fail('The grant could not be stored.') : 0;
}

function fail(problem: string): number {
  complain(problem);
  return 1;
}
