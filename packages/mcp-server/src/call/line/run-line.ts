import { type PipelineResult, runPipeline, withTimeout } from '@verbport/runner';
import type { CallContext, Outcome } from '@verbport/schema-core';
import type { JudgedCall } from '../../approval/confirm.js';
import type { Scope } from '../../host.js';
import type { Refused } from '../../result.js';
import { type Step, verbSteps } from '../plan.js';
import { runStep } from '../run-step.js';
import { runBuiltin } from './builtins.js';
import { FILTERS } from './filters.js';
import { judgeAtStart } from './judge-at-start.js';
import { pipelinesOf } from './plan-line.js';

const AN_HOUR = 3600;

/** A line that has started. */
interface RunningLine {
  readonly scope: Scope;
  readonly call: JudgedCall;
  readonly seconds: number;
  /** That of the pipeline that ran last. */
  readonly lastStatus?: number;
}

/** Runs a line as bash would, under one time limit. `refused` means that none of it ran. */
export async function runLine(
  scope: Scope,
  call: JudgedCall,
  hasWaited: boolean,
  context: CallContext,
): Promise<Outcome | { readonly refused: Refused }> {
  const { steps } = call.plan;
  const [planned = [], ...later] = pipelinesOf(steps, (step) => step.typed);
  const first = hasWaited ? await judgeAtStart(scope, call, planned) : planned;
  if ('code' in first) return { refused: first };
  const unrecorded = call.record.start();
  if (unrecorded) return { refused: unrecorded };

  const limits = verbSteps(call.plan).map(({ source }) => source.timeoutSeconds ?? AN_HOUR);
  const line = { scope, call, seconds: limits.length > 0 ? Math.max(...limits) : AN_HOUR };
  // One command already has its source's time limit.
  if (steps.length === 1) return (await runStages(line, planned, first, context)).outcome;
  return withTimeout(line.seconds, context, async (timed) =>
    runChain(line, await runStages(line, planned, first, timed), later, timed),
  );
}

// Runs the pipelines after the first, each as `&&`, `||` or `;` and the latest status say.
async function runChain(
  line: RunningLine,
  first: PipelineResult,
  later: readonly Step[][],
  context: CallContext,
): Promise<Outcome> {
  let { outcome, status } = first;
  for (const pipeline of later) {
    const joint = pipeline[0]?.typed?.joint;
    if (outcome.status === 'unknown' || (joint === '&&' && status !== 0) || (joint === '||' && status === 0)) continue;
    passOn(outcome, context);
    const steps = await judgeAtStart(line.scope, line.call, pipeline);
    const stopped = `The line stopped before "${pipeline[0]?.name}". The commands before that have run.`;
    if (context.signal.aborted) return { status: 'unknown', code: 'cancelled', message: `Cancelled. ${stopped}` };
    if ('code' in steps) return { status: 'failed', code: steps.code, message: `${steps.message}\n${stopped}` };
    ({ outcome, status } = await runStages({ ...line, lastStatus: status }, pipeline, steps, context));
    // "Refused" promises that nothing ran, and a value would hide what was printed before it.
    if (outcome.status === 'refused') outcome = { ...outcome, status: 'failed' };
    else if (outcome.status === 'ok') outcome = passOn(outcome, context);
  }
  return outcome;
}

// `steps` are the `planned` ones as they were last judged.
async function runStages(
  { scope, call, seconds, lastStatus = 0 }: RunningLine,
  planned: readonly Step[],
  steps: readonly Step[],
  context: CallContext,
): Promise<PipelineResult> {
  // A served `cut` at the end of a pipeline could disguise a secret just as the filter could.
  const lastCommand = steps.findLastIndex((step) => !onlyShapesText(step));
  const stages = steps.map((step, index) => {
    const { text: _text, ...streams } = step.streams ?? {};
    const run = (own: CallContext): Promise<Outcome> =>
      step.kind === 'builtin' ? runBuiltin(step, own, lastStatus) : runStep(scope, step, own, seconds);
    return { ...streams, name: step.name, isFilter: step.kind === 'filter' || index > lastCommand, run };
  });
  const [head] = stages;
  const isPlain = head && stages.length === 1 && !head.stdin && !head.stdout && !head.stderr;
  const result = isPlain ? resultOf(await head.run(context)) : await runPipeline(stages, context);
  for (const [index, step] of steps.entries())
    call.record.noteStep(planned[index] ?? step, step, result.outcomes[index]);
  return result;
}

function onlyShapesText(step: Step): boolean {
  return step.kind === 'filter' || (step.kind === 'verb' && step.effect === 'read' && FILTERS.has(step.entry.source));
}

function resultOf(outcome: Outcome): PipelineResult {
  return { outcome, outcomes: [outcome], status: outcome.exitCode ?? Number(outcome.status !== 'ok') };
}

// A report tells only of the last command, so what an earlier function returned or threw is printed.
function passOn(outcome: Outcome, { write }: CallContext): Outcome {
  if (outcome.status !== 'ok' && outcome.exitCode === undefined) write('stderr', `${outcome.message}\n`);
  if (outcome.status !== 'ok' || outcome.value === undefined) return outcome;
  const { value, ...rest } = outcome;
  write('stdout', `${typeof value === 'string' ? value.replace(/\n$/, '') : JSON.stringify(value)}\n`);
  return rest;
}
