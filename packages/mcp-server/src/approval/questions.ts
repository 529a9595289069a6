import { crypto, sha256 } from '../crypto.js';
import type { Store } from '../store/store.js';
import { APPROVAL_SECONDS } from './approver.js';

// Each holds its call's input until it is answered.
const MAX_OPEN_PER_CALLER = 256;
// The record is kept for longer than its timer runs. If the timer still finds it, no other replica took the answer.
const GRACE_SECONDS = 5;

interface OpenQuestion {
  readonly caller: string;
  readonly timer: NodeJS.Timeout;
  readonly onUnanswered: () => void;
}

/** Forms that went out as a result. The client brings the answer in a later request, perhaps to another replica. */
export interface Questions {
  /** Gives the state that must come back with the answer. */
  readonly open: (caller: string, exactCall: string, onUnanswered: () => void) => Promise<string>;
  /** Whether this state was given out for this call, and is unexpired and unused. It is then used. */
  readonly redeem: (state: string, exactCall: string) => Promise<boolean>;
  /** Gives up on all that are still open. */
  readonly close: () => Promise<void>;
}

/** The store sees only a hash of the call with its random state, so it learns nothing of the call's values. */
export function createQuestions(currentStore: () => Store): Questions {
  const open = new Map<string, OpenQuestion>();
  const forget = (key: string): OpenQuestion | undefined => {
    const question = open.get(key);
    clearTimeout(question?.timer);
    open.delete(key);
    return question;
  };
  const take = async (key: string): Promise<boolean> => (await currentStore().take('question', key)) !== undefined;
  const giveUp = async (key: string): Promise<void> => {
    const question = forget(key);
    if (await take(key).catch(() => true)) question?.onUnanswered();
  };
  return {
    open: async (caller, exactCall, onUnanswered) => {
      const state = crypto().randomBytes(24).toString('base64url');
      const key = keyOf(state, exactCall);
      await currentStore().put('question', key, '', APPROVAL_SECONDS + GRACE_SECONDS);
      open.set(key, { caller, onUnanswered, timer: setTimeout(giveUp, APPROVAL_SECONDS * 1000, key).unref() });
      const own = [...open].filter(([, question]) => question.caller === caller);
      await Promise.all(own.slice(0, -MAX_OPEN_PER_CALLER).map(([oldest]) => giveUp(oldest)));
      return state;
    },
    redeem: async (state, exactCall) => {
      const key = keyOf(state, exactCall);
      const wasOpen = await take(key);
      if (wasOpen) forget(key);
      return wasOpen;
    },
    close: async () => void (await Promise.all([...open.keys()].map(giveUp))),
  };
}

function keyOf(state: string, exactCall: string): string {
  return sha256(JSON.stringify([state, exactCall]));
}
