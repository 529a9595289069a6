import type { ApprovalRequest } from '../approval/approver.js';
import { askingSteps } from '../approval/request-text.js';
import { crypto } from '../crypto.js';
import type { Settings } from '../settings/settings.js';
import type { Store } from '../store/store.js';
import type { ApprovalGrant, GrantLimits } from './records.js';

/** No grant lasts longer, whatever calls it has left. */
export const MAX_GRANT_MINUTES = 24 * 60;

/** Where grants are kept, and the settings that say who may give them. */
export interface GrantBook {
  readonly store: Store;
  readonly settings: Settings;
}

/** Grants the calls that are like this one: the same caller, identity and verbs, asked about by no other rule. */
export async function giveGrant(
  { store, settings }: GrantBook,
  like: ApprovalRequest,
  approver: string,
  { minutes = MAX_GRANT_MINUTES, calls }: GrantLimits,
): Promise<ApprovalGrant> {
  const grant = {
    id: crypto().randomBytes(6).toString('hex'),
    caller: like.caller,
    identity: like.identity,
    covers: askingSteps(like).map(({ verb, rules }) => ({ verb, rules })),
    approver,
    approverGroups: settings.approvers?.includes(approver) ? undefined : (settings.oidc?.approvers ?? []),
    expires: new Date(Date.now() + minutes * 60_000).toISOString(),
    callsLeft: calls,
  };
  // The uses that are left are counted down, so if the store loses the count, the grant allows nothing.
  if (calls !== undefined) await store.add('grant-calls', grant.id, calls, minutes * 60);
  await store.put('grant', grant.id, JSON.stringify(grant), minutes * 60);
  return grant;
}

/** The grants in force, those that end first before the others. */
export async function listGrants(book: GrantBook): Promise<ApprovalGrant[]> {
  const counted = (await readGrants(book)).map(async (grant) =>
    grant.callsLeft === undefined
      ? grant
      : { ...grant, callsLeft: Number((await book.store.get('grant-calls', grant.id)) ?? 0) },
  );
  return (await Promise.all(counted)).filter(({ callsLeft = 1 }) => callsLeft > 0);
}

/** Takes a grant back, and says whether there was one. */
export async function revokeGrant(store: Store, id: string): Promise<boolean> {
  return (await store.take('grant', id)) !== undefined;
}

/** Finds a grant that covers the whole call, and uses up one of its calls for each step that asks. */
export async function useGrant(book: GrantBook, request: ApprovalRequest): Promise<ApprovalGrant | undefined> {
  const needed = askingSteps(request).length;
  for (const grant of await readGrants(book)) {
    if (needed === 0 || !covers(grant, request)) continue;
    if (grant.callsLeft === undefined) return grant;
    const count = (amount: number): Promise<number> => book.store.add('grant-calls', grant.id, amount, 60);
    if ((await count(-needed)) >= 0) return grant;
    await count(needed);
  }
  return undefined;
}

function covers(grant: ApprovalGrant, request: ApprovalRequest): boolean {
  if (grant.caller !== request.caller || grant.identity !== request.identity) return false;
  return askingSteps(request).every((step) =>
    grant.covers.some(({ verb, rules }) => verb === step.verb && step.rules.every((rule) => rules.includes(rule))),
  );
}

// A grant holds only while its giver is an approver. A member's own groups are not kept, so the loss of any ends it.
async function readGrants({ store, settings: { approvers, oidc } }: GrantBook): Promise<ApprovalGrant[]> {
  const grants = (await store.list('grant')).map((stored): ApprovalGrant => JSON.parse(stored));
  const holds = ({ approver, approverGroups }: ApprovalGrant): boolean | undefined =>
    approverGroups?.every((group) => oidc?.approvers?.includes(group)) ?? approvers?.includes(approver);
  return grants.filter(holds).sort((a, b) => a.expires.localeCompare(b.expires));
}
