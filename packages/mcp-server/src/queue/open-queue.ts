import type { ApprovalAnswer } from '../approval/approver.js';
import type { Replicas } from '../replicas/replicas.js';
import type { Service } from '../service.js';
import { hostOf } from '../sharing.js';
import { type GrantBook, giveGrant, listGrants, revokeGrant, useGrant } from './grants.js';
import type { ApprovalGrant, ApprovalsListing, SettledCall, Settlement } from './records.js';
import { createWaitingRoom, RECENT_CALLS, type SettleResult } from './waiting-room.js';
import { announce } from './webhook.js';

const DEFAULT_WAIT_SECONDS = 1800;
const DECISION_SECONDS = 86_400;
const LIST_SECONDS = 2;
const SETTLE_SECONDS = 10;

/** The queue, as an approver sees it, over all replicas. A method rejects while the store is down. */
export interface ApproverDesk {
  readonly list: (approver: string) => Promise<ApprovalsListing>;
  readonly settle: (id: string, approver: string, settlement: Settlement) => Promise<SettleResult & Granted>;
  readonly revoke: (grant: string) => Promise<boolean>;
}

/** `null` if the grant that was asked for could not be stored. */
type Granted = { readonly grant?: ApprovalGrant | null };

/** Options of `openQueue`. */
export interface QueueOptions {
  /** Absent where this process is the only one. */
  readonly replicas?: Replicas;
  readonly webhook?: string;
  readonly pageUrl: () => string | undefined;
  readonly directions: () => string;
}

/** Gives a service its queue, and gives back the approvers' side of it. */
export function openQueue(service: Service, { replicas, webhook, pageUrl, directions }: QueueOptions): ApproverDesk {
  const { sharing, warn } = hostOf(service);
  const { store } = sharing;
  const book = (): GrantBook => ({ store, settings: service.settings });
  const ownId = replicas?.ownId ?? '';
  const room = createWaitingRoom({
    idPrefix: ownId,
    waitSeconds: () => service.settings.approvals?.waitSeconds ?? DEFAULT_WAIT_SECONDS,
    onWaiting: (call) => void (webhook && announce(webhook, call, pageUrl(), warn)),
    // The decision outlives this replica in the store, so the command line is left out. The audit log is the lasting record.
    onSettled: ({ command: _command, ...call }, forgotten) => {
      store.put('decision', call.id, JSON.stringify(call), DECISION_SECONDS).catch(() => {});
      if (forgotten) store.take('decision', forgotten.id).catch(() => {});
    },
  });
  sharing.queue = {
    approver: room.approver,
    directions,
    length: () => room.pending().length,
    useGrant: async (request) => {
      await replicas?.assertStoreUp();
      const grant = await useGrant(book(), request);
      return grant && { approver: grant.approver, grant: grant.id };
    },
  };

  const ownCalls = (): Pick<ApprovalsListing, 'pending' | 'recent'> => ({
    pending: room.pending(),
    recent: room.recent(),
  });
  const callsOf = replicas?.offer('list', ownCalls);
  const settleAt = replicas?.offer('settle', ([id, decision]: [string, ApprovalAnswer]) => room.settle(id, decision));
  const settle = async (id: string, decision: ApprovalAnswer): Promise<SettleResult> => {
    const result = id.startsWith(ownId)
      ? room.settle(id, decision)
      : await settleAt?.(id.slice(0, ownId.length), [id, decision], { seconds: SETTLE_SECONDS });
    if (result) return result;
    const stored = await store.get('decision', id);
    return stored === undefined ? { problem: 'no_such_call' } : { earlier: JSON.parse(stored) };
  };
  return {
    list: async (you) => {
      const others = ((await replicas?.ids()) ?? []).filter((id) => id !== ownId);
      const asked = others.map((id) => callsOf?.(id, undefined, { seconds: LIST_SECONDS }).catch(() => undefined));
      const answers = [...(await Promise.all(asked)).filter((answer) => answer !== undefined), ownCalls()];
      const stored = (await store.list('decision')).map((text): SettledCall => JSON.parse(text));
      const recent = new Map([...stored, ...answers.flatMap((one) => one.recent)].map((call) => [call.id, call]));
      return {
        server: service.name,
        you,
        now: new Date().toISOString(),
        pending: answers.flatMap(({ pending }) => pending).sort((a, b) => a.asked.localeCompare(b.asked)),
        grants: await listGrants(book()),
        recent: [...recent.values()].sort((a, b) => b.time.localeCompare(a.time)).slice(0, RECENT_CALLS),
        silentReplicas: others.length + 1 - answers.length,
      };
    },
    settle: async (id, approver, { approve, reason, grant }) => {
      const result = await settle(id, { approve, approver, reason: approve ? undefined : reason });
      if (!grant || !('settled' in result)) return result;
      return { ...result, grant: await giveGrant(book(), result.settled, approver, grant).catch(() => null) };
    },
    revoke: (id) => revokeGrant(store, id),
  };
}
