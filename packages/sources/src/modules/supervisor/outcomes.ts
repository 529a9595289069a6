import type { Exit } from '@verbport/runner';
import type { Failure } from '@verbport/schema-core';
import { describeExit } from './link.js';

const PARTLY_DONE = 'It may have done part of its work: check before running it again.';
const FRESH_START = 'The next call loads the module afresh, without what it held in memory.';

/** A call that was cancelled before it began. */
export const NEVER_STARTED: Failure = { status: 'refused', code: 'cancelled', message: 'Cancelled.' };

/** A call that was stopped while it ran. */
export function stopped(code: string, cause: string): Failure {
  return { status: 'unknown', code, message: `${cause} ${PARTLY_DONE}` };
}

/** The same, where it took the end of its process to stop it. */
export function forced(failure: Failure): Failure {
  return { ...failure, message: `${failure.message} It did not stop when asked, so its process ends. ${FRESH_START}` };
}

/** A call that ended its own process. */
export function ownExit(exit: Exit): Failure {
  const { exitCode, signal } = exit;
  const message = `The function did not return: its process ended, with ${describeExit(exit)}. ${FRESH_START}`;
  return { status: 'failed', code: 'exit_code', message, ...(signal ? { signal } : { exitCode }) };
}

/** A call whose process was ended by something else. */
export function sharedExit(exit: Exit): Failure {
  const message = `Its process ended under it, with ${describeExit(exit)}. ${PARTLY_DONE} ${FRESH_START}`;
  return { status: 'unknown', code: 'interrupted', message };
}
