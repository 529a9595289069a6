import { runLaunch } from '@verbport/runner';
import type { CallContext, Launch, Outcome } from '@verbport/schema-core';
import type { Scope } from '../host.js';
import { sandboxOf, workingSandboxes } from '../sandbox/open-sandboxes.js';
import type { BuiltinStep, Step } from './plan.js';

/** Runs one step that has passed every check, in its sandbox if it has one. It never rejects. */
export async function runStep(
  scope: Scope,
  step: Exclude<Step, BuiltinStep>,
  context: CallContext,
  timeoutSeconds?: number,
): Promise<Outcome> {
  if (step.kind === 'verb') {
    const sandbox = sandboxOf(scope.sandboxes, step.entry.source);
    if (!sandbox) return step.source.execute(step.call, context);
    return (await import('../sandbox/execute-step.js')).executeStep(sandbox, step, context, scope.host.warn);
  }
  if (step.kind === 'filter') {
    return runLaunch(await sealed(scope, step.launch), context, { stdin: step.streams?.text, timeoutSeconds });
  }
  // Alone, the text is exactly that of `describe`. Elsewhere its last line needs an end.
  context.write('stdout', step.isAlone ? step.text : `${step.text}\n`);
  return { status: 'ok' };
}

// A filter opens no file, so any source's sandbox will do.
async function sealed({ sandboxes }: Scope, launch: Launch): Promise<Launch> {
  const [sandbox] = workingSandboxes(sandboxes);
  if (!sandbox) return launch;
  return { ...launch, wrap: (await import('@verbport/runner/sandbox')).wrapOf(sandbox.confine('sealed')) };
}
