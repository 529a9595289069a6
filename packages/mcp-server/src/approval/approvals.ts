import type { Store } from '../store/store.js';
import type { ApprovalAnswer, ApprovalRequest, Approver } from './approver.js';
import { createQuestions, type Questions } from './questions.js';

const CANNOT_ASK =
  'A call needed approval, and nobody could be asked. "confirm": "queue" holds such calls for the approvals page, ' +
  "and --confirm client trusts the client's own prompt instead.";

/** The approvals that one service is waiting for. */
export interface Approvals {
  readonly questions: Questions;
  /** Waits for an approver. It gives nothing if the approver fails, the call is cancelled or the service closes. */
  readonly ask: (
    approver: Approver,
    request: ApprovalRequest,
    signal?: AbortSignal,
  ) => Promise<ApprovalAnswer | undefined>;
  /** Tells the operator, once, how else calls can be approved. The agent is never told how to loosen the gate. */
  readonly adviseOperator: () => void;
  /** Stops waiting, so that each unanswered call gets its line in the audit log. */
  readonly close: () => Promise<void>;
}

/** Makes them. It starts nothing until a call asks. */
export function createApprovals(currentStore: () => Store, warn: (message: string) => void): Approvals {
  const questions = createQuestions(currentStore);
  const waits = new Set<() => void>();
  let hasAdvised = false;
  return {
    questions,
    ask: (approver, request, signal) =>
      new Promise((settle) => {
        const unwanted = new AbortController();
        const end = (decision?: ApprovalAnswer): void => {
          waits.delete(giveUp);
          signal?.removeEventListener('abort', giveUp);
          settle(decision);
        };
        const giveUp = (): void => {
          end();
          unwanted.abort();
        };
        if (signal?.aborted) return end();
        waits.add(giveUp);
        signal?.addEventListener('abort', giveUp);
        approver(request, unwanted.signal).then(end, giveUp);
      }),
    adviseOperator: () => {
      if (!hasAdvised) warn(CANNOT_ASK);
      hasAdvised = true;
    },
    close: async () => {
      for (const giveUp of waits) giveUp();
      await questions.close();
    },
  };
}
