import type { CallContext, Outcome } from '@verbport/schema-core';
import { milliseconds } from '../../milliseconds.js';
import { checkCommandLine } from '../launch/command-line.js';
import type { Launch } from '../launch/launch.js';
import type { Child } from './child.js';
import { drain } from './drain.js';
import { CANCELLED, exitOutcome, NEVER_STARTED, notStarted, timedOut } from './outcome.js';

/** One run of a program. */
export interface ChildRun {
  readonly launch: Launch;
  readonly start: (launch: Launch) => Child | Promise<Child>;
  readonly write: CallContext['write'];
  readonly signal?: AbortSignal;
  readonly timeoutSeconds: number;
  readonly successExitCodes?: readonly number[];
  /** Ends what it leaves running, even when it finishes by itself. */
  readonly endsDaemons?: boolean;
}

/** Runs a child to its end, its timeout or its cancellation. It never rejects. */
export async function runChild(run: ChildRun): Promise<Outcome> {
  const refusal = run.signal?.aborted ? NEVER_STARTED : checkCommandLine(run.launch.args);
  if (refusal) return refusal;
  let child: Child;
  try {
    child = await run.start(run.launch);
  } catch (error) {
    return notStarted(error, run.launch);
  }
  child.stdout.on('data', (chunk: Buffer) => run.write('stdout', chunk));
  child.stderr.on('data', (chunk: Buffer) => run.write('stderr', chunk));

  const outcome = await firstEnding(child, run);
  if (outcome.status === 'unknown' || run.endsDaemons) await child.end();
  await drain([child.stdout, child.stderr]);
  return outcome;
}

function firstEnding(child: Child, run: ChildRun): Promise<Outcome> {
  return new Promise((resolve) => {
    const cancel = (): void => settle(CANCELLED);
    const timer = setTimeout(() => settle(timedOut(run.timeoutSeconds)), milliseconds(run.timeoutSeconds));
    function settle(outcome: Outcome): void {
      clearTimeout(timer);
      run.signal?.removeEventListener('abort', cancel);
      resolve(outcome);
    }
    run.signal?.addEventListener('abort', cancel);
    if (run.signal?.aborted) cancel();
    void child.exited.then((exit) => settle(exitOutcome(exit, run.launch, run.successExitCodes)));
  });
}
