import { findDenial, wrapOf } from '@verbport/runner/sandbox';
import type { CallContext, Failure, Outcome } from '@verbport/schema-core';
import type { VerbStep } from '../call/plan.js';
import { accessOf, profileOf } from './confine-step.js';
import { denialMessages, sweepMessages } from './denial-messages.js';
import type { SourceSandbox } from './open-sandboxes.js';
import { keepTail } from './output-tail.js';

/** Runs one verb in its profile, and explains an error that may be the sandbox's doing. `warn` tells the operator. */
export async function executeStep(
  sandbox: SourceSandbox,
  step: VerbStep,
  context: CallContext,
  warn: (message: string) => void,
): Promise<Outcome> {
  const { source, entry, call } = step;
  const profile = profileOf(step);
  const confinement = sandbox.confine(profile, accessOf(sandbox, step));
  const { context: watched, tails } = keepTail(context);
  const outcome = await source.execute({ ...call, wrap: wrapOf(confinement) }, watched);

  const swept = confinement.sweep();
  if (swept.length > 0) {
    const { agent, operator } = sweepMessages(entry.id, swept);
    warn(operator);
    if (outcome.status !== 'ok') return withSentence(outcome, agent);
    return { status: 'failed', code: 'sandbox_denied', exitCode: outcome.exitCode, message: agent };
  }
  if (outcome.status !== 'ok' && outcome.status !== 'failed') return outcome;
  const printed = tails.stdout + tails.stderr;
  const unstarted = outcome.status === 'failed' && findUnstarted(step, outcome, printed);
  if (unstarted) return unstarted;
  // A program may complain of a file that it cannot write, leave that part undone, and still exit with 0.
  const denial = findDenial(outcome.status === 'ok' ? tails.stderr : `${outcome.message}\n${printed}`, confinement);
  if (!denial || (denial === 'access' && outcome.status === 'ok' && !outcome.exitCode)) return outcome;
  const { agent, operator } = denialMessages(entry.id, profile, denial, confinement.network);
  warn(operator);
  // The answer to a sealed read ends with a note of its own.
  if (profile === 'sealed') return outcome;
  if (outcome.status !== 'ok') return withSentence(outcome, agent);
  context.write('stderr', `[${agent}]\n`);
  return outcome;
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
