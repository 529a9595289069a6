import type { Cluster } from '../replicas/join-cluster.js';
import type { HttpLimits } from './limits.js';
import { rejection } from './rejection.js';

// A caller may send this many seconds' worth of requests at once.
const BURST_SECONDS = 2;

interface Use {
  credit: number;
  at: number;
  open: number;
}

/** Each caller's own share of the server, so that none can use up another's. */
export interface Allowance {
  /** Counts a request as open and gives the function that ends it, or gives a 429. */
  readonly take: (caller: string) => Promise<(() => void) | Response>;
  /** Forgets callers who have nothing open and are owed nothing. */
  readonly sweep: () => void;
}

/** Limits each caller's request rate, over all replicas, and how many requests and streams it has open at this one. */
export function createAllowance({ requestsPerSecond, maxOpenPerCaller }: HttpLimits, cluster?: Cluster): Allowance {
  const full = requestsPerSecond * BURST_SECONDS;
  const uses = new Map<string, Use>();
  const creditOf = ({ credit, at }: Use, now: number): number =>
    Math.min(full, credit + ((now - at) / 1000) * requestsPerSecond);
  return {
    take: async (caller) => {
      const sentToAll = cluster ? await cluster.countRequest(caller, BURST_SECONDS) : 0;
      const now = performance.now();
      const use = uses.get(caller) ?? { credit: full, at: now, open: 0 };
      uses.set(caller, use);
      use.credit = creditOf(use, now);
      use.at = now;
      if (use.credit < 1 || sentToAll > full) return tooMany(`more than ${requestsPerSecond} requests a second`);
      if (use.open >= maxOpenPerCaller) return tooMany(`${maxOpenPerCaller} requests open`);
      use.credit--;
      use.open++;
      return () => void use.open--;
    },
    sweep: () => {
      for (const [caller, use] of uses)
        if (use.open === 0 && creditOf(use, performance.now()) === full) uses.delete(caller);
    },
  };
}

function tooMany(cause: string): Response {
  return rejection(429, `This caller has ${cause}. Try again shortly.`, { 'retry-after': '1' });
}
