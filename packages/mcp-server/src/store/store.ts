import type { Refused } from '../result.js';

/**
 * What replicas share: short-lived records, counters and messages. Everything in it expires.
 * While the store cannot be reached, a method rejects: nothing is held back to be sent later.
 */
export interface Store {
  readonly put: (table: Table, key: string, value: string, seconds: number) => Promise<void>;
  readonly get: (table: Table, key: string) => Promise<string | undefined>;
  /** Gets and removes in one step, so that only one of several takers has the value. */
  readonly take: (table: Table, key: string) => Promise<string | undefined>;
  readonly list: (table: ListedTable) => Promise<string[]>;
  /** Adds to a number and gives the sum. A missing number starts at 0, and lasts `seconds`. */
  readonly add: (table: Table, key: string, amount: number, seconds: number) => Promise<number>;
  /** Sends to whoever listens at this moment. */
  readonly publish: (channel: string, message: string) => Promise<void>;
  /** Listens until the store is closed, also after an outage. */
  readonly subscribe: (channel: string, listener: (message: string) => void) => Promise<void>;
  readonly close: () => Promise<void>;
}

/** The tables that can be listed. */
export const LISTED_TABLES = ['replica', 'grant', 'decision'] as const;
/** The name of one of them. */
export type ListedTable = (typeof LISTED_TABLES)[number];
/** The name of any table. */
export type Table = ListedTable | 'question' | 'grant-calls' | 'job' | 'rate';

/** The answer to a call that needs the store while it is down. */
export const STORE_DOWN: Refused = {
  code: 'store_unavailable',
  message: "This needs the server's shared store, which cannot be reached. Try again shortly, or tell the operator.",
};
