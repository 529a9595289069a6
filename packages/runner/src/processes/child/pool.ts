import type { Child } from './child.js';

/** Children that were started ahead of their calls. */
export interface Pool {
  /** A child that is now running the program with these arguments, its output unread. `undefined` for a cold start. */
  readonly take: (argv: readonly string[]) => Promise<Child | undefined> | Child | undefined;
  /** Told when any call ends, warm or cold. */
  readonly callEnded: (argv: readonly string[]) => void;
  /** Ends the children that were never taken. */
  readonly close: () => Promise<void>;
}
