import { type PipelineResult, runPipeline, withTimeout } from '@verbport/runner';
import type { CallContext, Outcome } from '@verbport/schema-core';
import type { JudgedCall } from '../../approval/confirm.js';
import type { Scope } from '../../host.js';
import type { Refused } from '../../result.js';
import { type Step, verbSteps } from '../plan.js';
import { runStep } from '../run-step.js';
import { judgeAtStart } from './judge-at-start.js';
import { pipelinesOf } from './plan-line.js';

const AN_HOUR = 3600;

/** Runs a line's pipelines in turn, as bash would, under one time limit. `refused` means that none of it ran. */
export async function runLine(
  scope: Scope,
  call: JudgedCall,
  hasWaited: boolean,
  context: CallContext,
): Promise<Outcome | { readonly refused: Refused }> {
  const [planned = [], ...later] = pipelinesOf(call.plan.steps, (step) => step.typed);
  const first = hasWaited ? await judgeAtStart(scope, call, planned) : planned;
  if ('code' in first) return { refused: first };
  const unrecorded = call.record.start();
  if (unrecorded) return { refused: unrecorded };

  const seconds = Math.max(1e-3, ...verbSteps(call.plan).map(({ source }) => source.timeoutSeconds ?? AN_HOUR));
  const run = async (before: readonly Step[], steps: readonly Step[], inner: CallContext): Promise<PipelineResult> => {
    const result = await runStages(scope, steps, inner, call.plan.steps.length > 1 ? seconds : undefined);
    for (const [index, step] of steps.entries())
      call.record.noteStep(before[index] ?? step, step, result.outcomes[index]);
    return result;
  };
  // One command has its source's own time limit.
  if (call.plan.steps.length === 1) return (await run(planned, first, context)).outcome;

  return withTimeout(verbSteps(call.plan).length > 0 ? seconds : AN_HOUR, context, async (inner) => {
    let { outcome, status } = await run(planned, first, inner);
    for (const pipeline of later) {
      if (outcome.status === 'unknown' || inner.signal.aborted) break;
      const joint = pipeline[0]?.typed?.joint;
      if ((joint === '&&' && status !== 0) || (joint === '||' && status === 0)) continue;
      passOn(outcome, inner);
      const steps = await judgeAtStart(scope, call, pipeline);
      if ('code' in steps) {
        const message = `${steps.message}\nThe line stopped before "${pipeline[0]?.name}". The commands before that have run.`;
        return { status: 'failed', code: steps.code, message };
      }
      const result = await run(pipeline, steps, inner);
      // "Refused" promises that nothing ran, and only a call of one function has a value.
      outcome = result.outcome.status === 'refused' ? { ...result.outcome, status: 'failed' } : result.outcome;
      if (outcome.status === 'ok' && outcome.value !== undefined) outcome = passOn(outcome, inner);
      status = result.status;
    }
    return outcome;
  });
}

async function runStages(
  scope: Scope,
  steps: readonly Step[],
  context: CallContext,
  seconds?: number,
): Promise<PipelineResult> {
  const stages = steps.map((step) => {
    const { text: _text, ...streams } = step.streams ?? {};
    return {
      ...streams,
      name: step.name,
      isFilter: step.kind === 'filter',
      run: (own: CallContext) => runStep(scope, step, own, seconds),
    };
  });
  const [only] = stages;
  if (!only || stages.length > 1 || only.stdin || only.stdout || only.stderr) return runPipeline(stages, context);
  const outcome = await only.run(context);
  return { outcome, outcomes: [outcome], status: outcome.exitCode ?? Number(outcome.status !== 'ok') };
}

// A report tells only of the last command. What an earlier function returned or threw would be lost.
function passOn(outcome: Outcome, { write }: CallContext): Outcome {
  if (outcome.status !== 'ok' && outcome.exitCode === undefined) write('stderr', `${outcome.message}\n`);
  if (outcome.status !== 'ok' || outcome.value === undefined) return outcome;
  const { value, ...rest } = outcome;
  write('stdout', `${typeof value === 'string' ? value.replace(/\n$/, '') : JSON.stringify(value)}\n`);
  return rest;
}
