import { existsSync } from 'node:fs';
import { constants } from 'node:os';
import type { Launch } from '@verbport/schema-core';
import { type Failure, messageOf, type Outcome } from '@verbport/schema-core';
import { tooLarge } from '../launch/command-line.js';
import type { Exit } from './child.js';

const PARTLY_DONE = 'It may have done part of its work: check before running it again.';

// Not SIGHUP: 129 is a common status for a mistake in usage.
const FATAL_SIGNALS = [
  'SIGINT',
  'SIGILL',
  'SIGABRT',
  'SIGBUS',
  'SIGFPE',
  'SIGKILL',
  'SIGSEGV',
  'SIGPIPE',
  'SIGTERM',
] as const;

/** A call that was cancelled before it began. */
export const NEVER_STARTED: Failure = {
  status: 'refused',
  code: 'cancelled',
  message: 'The call was cancelled before it started.',
};

/** A call that was cancelled while it ran. */
export const CANCELLED: Failure = { status: 'unknown', code: 'cancelled', message: `Cancelled. ${PARTLY_DONE}` };

/** A call that ran out of time. */
export function timedOut(seconds: number): Failure {
  return { status: 'unknown', code: 'timeout', message: `Timed out after ${seconds} s, and was ended. ${PARTLY_DONE}` };
}

/** What the way that a child ended by itself means for its call. */
export function exitOutcome(exit: Exit, launch: Launch, successExitCodes: readonly number[] = []): Outcome {
  const { exitCode, signal } = exit;
  if (signal) return { status: 'failed', code: 'exit_code', signal, message: `Ended by signal ${signal}.` };
  if (exitCode === undefined) return notStarted(exit.error, launch);
  if (exitCode === 0 || successExitCodes.includes(exitCode)) return { status: 'ok', exitCode };
  const reported =
    launch.wrap?.hasSupervisor && FATAL_SIGNALS.find((name) => 128 + constants.signals[name] === exitCode);
  if (reported) {
    const message = `Ended by signal ${reported}, or with exit status ${exitCode}: a sandbox reports both alike.`;
    return { status: 'failed', code: 'exit_code', exitCode, signal: reported, message };
  }
  return { status: 'failed', code: 'exit_code', exitCode, message: `Failed with exit status ${exitCode}.` };
}

/** The refusal for a program that the system would not start. */
export function notStarted(error: unknown, launch: Launch): Failure {
  const { code } = error as NodeJS.ErrnoException;
  if (code === 'E2BIG' || code === 'ENAMETOOLONG') {
    return tooLarge('The command line and the environment together are longer than this system allows.');
  }
  const cause = code === 'ENOENT' ? whatIsMissing(launch) : messageOf(error);
  const message = `Could not start ${launch.executable}: ${cause}.`;
  return { status: 'refused', code: 'spawn_failed', message };
}

// The system gives the same error for all three.
function whatIsMissing({ executable, cwd }: Launch): string {
  if (!existsSync(cwd)) return `its working folder, ${cwd}, is gone`;
  if (!existsSync(executable)) return 'the file is gone. Install it again, or restart the server if it has moved';
  return 'the interpreter that its first line names is missing, or that line ends in a carriage return';
}
