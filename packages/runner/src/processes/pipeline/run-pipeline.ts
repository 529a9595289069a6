import { constants } from 'node:os';
import type { CallContext, Failure, Outcome } from '@verbport/schema-core';
import { milliseconds } from '../../milliseconds.js';
import { timedOut } from '../child/outcome.js';
import { followSignal } from '../follow-signal.js';
import { maskWouldReach, secretInPipe } from './filter-input.js';
import { Pipe } from './pipe.js';
import { runStage } from './run-stage.js';
import type { PipelineResult, Stage } from './stage.js';

/** Runs stages side by side, each reading what the one before it prints, until all have ended. It never rejects. */
export async function runPipeline(stages: readonly Stage[], context: CallContext): Promise<PipelineResult> {
  const pipes = stages.slice(1).map(() => new Pipe());
  const { signal, abort, release } = followSignal(context.signal);
  let stoppedBy: Failure | undefined;

  function run(stage: Stage, index: number): Promise<Outcome> {
    function mayPassMask(): boolean {
      const reached = maskWouldReach(stages.slice(index));
      if (reached) stoppedBy ??= secretInPipe(stage, reached);
      if (reached) abort();
      return !reached;
    }
    const neighbours = { from: pipes[index - 1], to: pipes[index], toFilter: stages[index + 1]?.isFilter, mayPassMask };
    return runStage(stage, neighbours, { ...context, signal });
  }

  const outcomes = await Promise.all(stages.map(run));
  release();
  const last = outcomes.at(-1) ?? { status: 'ok' };
  const deciding = stoppedBy ?? outcomes.find(({ status }) => status === 'unknown') ?? last;
  for (const [index, outcome] of outcomes.entries()) {
    if (outcome.status === 'ok' || outcome === deciding || signal.aborted) continue;
    context.write('stderr', `[${stages[index]?.name}: ${outcome.message}]\n`);
  }
  // "Refused" promises that nothing ran.
  const isPartlyRun = deciding.status === 'refused' && outcomes.some(({ status }) => status !== 'refused');
  return { outcome: isPartlyRun ? { ...deciding, status: 'failed' } : deciding, status: shellStatus(last), outcomes };
}

/** Gives all that `run` does one time limit. When that passes, its signal fires, and the outcome is a timeout. */
export async function withTimeout(
  seconds: number,
  context: CallContext,
  run: (context: CallContext) => Promise<Outcome>,
): Promise<Outcome> {
  const { signal, abort, release } = followSignal(context.signal);
  const timer = setTimeout(abort, milliseconds(seconds));
  try {
    const outcome = await run({ ...context, signal });
    return signal.aborted && !context.signal.aborted ? timedOut(seconds) : outcome;
  } finally {
    clearTimeout(timer);
    release();
  }
}

function shellStatus(outcome: Outcome): number {
  if (outcome.exitCode !== undefined || outcome.status === 'ok') return outcome.exitCode ?? 0;
  if (outcome.signal) return 128 + (constants.signals[outcome.signal as NodeJS.Signals] ?? 0);
  return outcome.code === 'spawn_failed' ? 127 : 1;
}
