import type { CallContext, Launch, Outcome } from '@verbport/schema-core';
import { milliseconds } from '../../milliseconds.js';
import { checkCommandLine } from '../launch/command-line.js';
import { type Child, startChild } from './child.js';
import { drain } from './drain.js';
import { CANCELLED, exitOutcome, NEVER_STARTED, notStarted, timedOut } from './outcome.js';
import type { StreamOptions } from './spawn.js';

/** How long a call may run, unless its source says otherwise. */
export const DEFAULT_TIMEOUT_SECONDS = 3600;

/** Options of `runLaunch`. */
export interface RunLaunchOptions {
  /** All that it will read, in place of a pipeline's input. */
  readonly stdin?: string;
  readonly timeoutSeconds?: number;
  /** Exit statuses that count as success, besides 0. */
  readonly successExitCodes?: readonly number[];
  /** What it prints, as a `TextDecoder` label. */
  readonly encoding?: string;
}

interface ChildRun extends RunLaunchOptions {
  /** Gives a child that runs the launch, such as one that was started ahead. */
  readonly start?: (streams: StreamOptions) => Promise<Child>;
  /** Ends what it leaves running, even when it finishes by itself. */
  readonly endsDaemons?: boolean;
}

/** Runs a program once, to its end, its timeout or its cancellation. It never rejects. */
export const runLaunch: (launch: Launch, context: CallContext, options?: RunLaunchOptions) => Promise<Outcome> =
  runChild;

/** `runLaunch`, with the options that only this package needs. */
export async function runChild(launch: Launch, context: CallContext, run: ChildRun = {}): Promise<Outcome> {
  const { signal, pipes } = context;
  const refusal = signal?.aborted ? NEVER_STARTED : checkCommandLine(launch.args);
  if (refusal) return refusal;
  const streams = { stdin: run.stdin ?? pipes?.input, mergesOutput: pipes?.mergesOutput };
  let child: Child;
  try {
    child = run.start ? await run.start(streams) : startChild(launch, streams);
  } catch (error) {
    return notStarted(error, launch);
  }
  let isOver = false;
  for (const name of ['stdout', 'stderr'] as const) {
    child[name].on('data', (chunk: Buffer) => {
      context.write(name, chunk, run.encoding);
      const caughtUp = pipes?.backlog(name);
      if (!caughtUp || isOver) return;
      child[name].pause();
      void caughtUp.then(() => child[name].resume());
    });
    // Its next write then raises SIGPIPE, as in a shell.
    if (launch.getsRealPipes) pipes?.onReaderGone(name, () => child[name].destroy());
  }

  const outcome = await firstEnding(child, launch, signal, run);
  // What its pipes still hold is little, and must be read before `drain` gives up on them.
  isOver = true;
  for (const stream of [child.stdout, child.stderr]) stream.resume();
  if (outcome.status === 'unknown' || run.endsDaemons) await child.end();
  await drain([child.stdout, child.stderr]);
  return outcome;
}

function firstEnding(child: Child, launch: Launch, signal: AbortSignal | undefined, run: ChildRun): Promise<Outcome> {
  const { timeoutSeconds = DEFAULT_TIMEOUT_SECONDS, successExitCodes } = run;
  return new Promise((resolve) => {
    const cancel = (): void => settle(CANCELLED);
    const timer = setTimeout(() => settle(timedOut(timeoutSeconds)), milliseconds(timeoutSeconds));
    function settle(outcome: Outcome): void {
      clearTimeout(timer);
      signal?.removeEventListener('abort', cancel);
      resolve(outcome);
    }
    signal?.addEventListener('abort', cancel);
    if (signal?.aborted) cancel();
    void child.exited.then((exit) => settle(exitOutcome(exit, launch, successExitCodes)));
  });
}
