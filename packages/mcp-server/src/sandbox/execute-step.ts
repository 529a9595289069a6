import { findDenial, wrapOf } from '@verbport/runner/sandbox';
import type { CallContext, Failure, Outcome } from '@verbport/schema-core';
import type { VerbStep } from '../call/plan.js';
import { accessOf, profileOf } from './confine-step.js';
import { denialMessages, sweepMessages } from './denial-messages.js';
import type { SourceSandbox } from './open-sandboxes.js';
import { keepTail } from './output-tail.js';

/** Runs one verb in its profile, and explains a failure that may be the sandbox's doing. `warn` tells the operator. */
export async function executeStep(
  sandbox: SourceSandbox,
  step: VerbStep,
  context: CallContext,
  warn: (message: string) => void,
): Promise<Outcome> {
  const { source, entry, call } = step;
  const profile = profileOf(step);
  const confinement = sandbox.confine(profile, accessOf(sandbox, step));
  const output = keepTail(context);
  const outcome = await source.execute({ ...call, wrap: wrapOf(confinement) }, output.context);

  const swept = confinement.sweep();
  if (swept.length > 0) {
    const { agent, operator } = sweepMessages(entry.id, swept);
    warn(operator);
    if (outcome.status !== 'ok') return withSentence(outcome, agent);
    return { status: 'failed', code: 'sandbox_denied', exitCode: outcome.exitCode, message: agent };
  }
  if (outcome.status !== 'failed') return outcome;
  const unstarted = findUnstarted(step, outcome, output.tail());
  if (unstarted) return unstarted;
  const denial = findDenial(`${outcome.message}\n${output.tail()}`, confinement);
  if (!denial) return outcome;
  const { agent, operator } = denialMessages(entry.id, profile, denial, confinement.network);
  warn(operator);
  // The answer to a sealed read ends with a note of its own.
  return profile === 'sealed' ? outcome : withSentence(outcome, agent);
}

// bubblewrap has started by the time that it finds this out, so it can only print it and exit with 1.
function findUnstarted({ source }: VerbStep, { exitCode }: Failure, printed: string): Failure | undefined {
  const [, executable] = /^bwrap: execvp (.*): No such file or directory\n$/.exec(printed) ?? [];
  if (exitCode !== 1 || executable === undefined || executable !== source.launch?.executable) return undefined;
  const cause = 'the sandbox hides it, or the interpreter that its first line names is missing';
  return { status: 'refused', code: 'spawn_failed', message: `Could not start ${executable}: ${cause}.` };
}

function withSentence(failure: Failure, sentence: string): Failure {
  return { ...failure, message: `${failure.message}\n${sentence}` };
}
