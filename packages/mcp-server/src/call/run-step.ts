import { runLaunch } from '@verbport/runner';
import type { CallContext, Outcome } from '@verbport/schema-core';
import type { Step } from './plan.js';

/** Runs one step that has passed every check. It never rejects. */
export async function runStep(step: Step, context: CallContext, timeoutSeconds?: number): Promise<Outcome> {
  if (step.kind === 'verb') return step.source.execute(step.call, context);
  if (step.kind === 'filter') return runLaunch(step.launch, context, { stdin: step.streams?.text, timeoutSeconds });
  context.write('stdout', `${step.text}\n`);
  return { status: 'ok' };
}
