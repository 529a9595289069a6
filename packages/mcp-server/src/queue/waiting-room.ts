import type { ApprovalAnswer, ApprovalRequest, Approver } from '../approval/approver.js';
import { askingSteps } from '../approval/request-text.js';
import { crypto } from '../crypto.js';
import type { SettledCall, WaitingCall } from './records.js';

/** How many settled calls are remembered. */
export const RECENT_CALLS = 50;

/** What came of an attempt to settle a call. */
export type SettleResult =
  | { readonly settled: ApprovalRequest }
  | { readonly earlier: SettledCall }
  | { readonly problem: 'own_call' | 'no_such_call' };

/** The calls that wait in this process. Only it can settle them, so each is settled exactly once. */
export interface WaitingRoom {
  readonly approver: Approver;
  readonly pending: () => WaitingCall[];
  readonly recent: () => readonly SettledCall[];
  readonly settle: (id: string, decision: ApprovalAnswer) => SettleResult;
}

/** Options of `createWaitingRoom`. */
export interface WaitingRoomOptions {
  /** Begins each id, so that any replica can tell whose call it is. */
  readonly idPrefix: string;
  readonly waitSeconds: () => number;
  readonly onWaiting: (call: WaitingCall) => void;
  /** Hears of each call that leaves, and of the one that it pushed out of the recent ones. */
  readonly onSettled: (call: SettledCall, forgotten?: SettledCall) => void;
}

/** Makes an empty one. */
export function createWaitingRoom({ idPrefix, waitSeconds, onWaiting, onSettled }: WaitingRoomOptions): WaitingRoom {
  const waiting = new Map<
    string,
    { readonly call: WaitingCall; readonly decide: (decision: ApprovalAnswer) => void }
  >();
  const recent: SettledCall[] = [];
  const leave = (
    call: WaitingCall,
    outcome: SettledCall['outcome'],
    { approver, reason }: Partial<ApprovalAnswer>,
  ): void => {
    if (!waiting.delete(call.id)) return;
    const { id, caller, command } = call;
    const verbs = askingSteps(call).map(({ verb }) => verb);
    const settled = { id, caller, verbs, command, outcome, approver, reason, time: new Date().toISOString() };
    recent.unshift(settled);
    onSettled(settled, recent.splice(RECENT_CALLS)[0]);
  };
  return {
    approver: (request, signal) =>
      new Promise((resolve, reject) => {
        const [now, waitMs] = [Date.now(), waitSeconds() * 1000];
        const id = idPrefix + crypto().randomBytes(4).toString('hex');
        const call = {
          id,
          ...request,
          asked: new Date(now).toISOString(),
          expires: new Date(now + waitMs).toISOString(),
        };
        const giveUp = (outcome: 'expired' | 'cancelled'): void => {
          clearTimeout(expiry);
          leave(call, outcome, {});
          reject(new Error(outcome));
        };
        const expiry = setTimeout(giveUp, waitMs, 'expired');
        signal.addEventListener('abort', () => giveUp('cancelled'));
        const decide = (decision: ApprovalAnswer): void => {
          clearTimeout(expiry);
          leave(call, decision.approve ? 'approved' : 'declined', decision);
          resolve(decision);
        };
        waiting.set(id, { call, decide });
        onWaiting(call);
      }),
    pending: () => [...waiting.values()].map(({ call }) => call),
    recent: () => recent,
    settle: (id, decision) => {
      const found = waiting.get(id);
      if (!found) {
        const earlier = recent.find((call) => call.id === id);
        return earlier ? { earlier } : { problem: 'no_such_call' };
      }
      if (found.call.caller === decision.approver) return { problem: 'own_call' };
      found.decide(decision);
      return { settled: found.call };
    },
  };
}
