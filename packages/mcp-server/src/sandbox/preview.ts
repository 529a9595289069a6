import { type Confinement, findDenial, type Rehearsal, wrapOf } from '@verbport/runner/sandbox';
import type { CallContext } from '@verbport/schema-core';
import { type Plan, type VerbStep, verbSteps } from '../call/plan.js';
import type { Scope } from '../host.js';
import { accessOf } from './confine-step.js';
import { type SourceSandbox, sandboxOf } from './open-sandboxes.js';
import { keepTail } from './output-tail.js';
import { previewText } from './preview-text.js';

const CAUSES = {
  write: 'It tried to write where the sandbox does not allow it.',
  network: 'It seems to need the network.',
  access: 'It was refused a file or a socket.',
};

/** Rehearses a call, and says what it would change. Nothing is changed. */
export async function previewCall(scope: Scope, plan: Plan, signal?: AbortSignal): Promise<string> {
  const steps = verbSteps(plan).filter(({ effect }) => effect !== 'read');
  const [first] = steps;
  if (!first) return 'It is a read, which changes nothing.';
  const sandbox = sandboxOf(scope.sandboxes, first.entry.source);
  const obstacle = sandbox ? findObstacle(plan, steps) : whyNoSandbox(scope, first.entry.source);
  const rehearsal =
    sandbox && !obstacle ? await rehearseAsJob(scope, sandbox, steps, signal) : { unknown: obstacle ?? '' };
  return previewText(rehearsal, first.call.cwd ?? first.source.cwd ?? '.');
}

function whyNoSandbox({ sandboxes }: Scope, source: string): string {
  const wanted = sandboxes.get(source);
  return `"${source}" has no sandbox to rehearse it in. ${wanted && 'problem' in wanted ? wanted.problem : 'Pass --sandbox.'}`;
}

// The steps share one overlay, which only one of them may have mounted at a time, and which the server cannot open.
function findObstacle(plan: Plan, steps: readonly VerbStep[]): string | undefined {
  if (new Set(steps.map(({ entry }) => entry.source)).size > 1)
    return 'A line that changes through two programs is not rehearsed.';
  const hasFile = plan.steps.some(({ streams = {} }) => Object.values(streams).some((one) => typeof one === 'object'));
  const depends = steps.some(({ typed }) => typed?.joint === '|' || typed?.joint === '||');
  return hasFile || depends
    ? 'A change that follows | or ||, or a line with a file after > or <, is not rehearsed.'
    : undefined;
}

// As a job it takes its turn, so a caller cannot start more rehearsals than calls.
async function rehearseAsJob(
  { host, client }: Scope,
  sandbox: SourceSandbox,
  steps: readonly VerbStep[],
  signal?: AbortSignal,
): Promise<Rehearsal> {
  const accesses = steps.map((step) => accessOf(sandbox, step));
  const grant = { read: accesses.flatMap(({ read = [] }) => read), write: accesses.flatMap(({ write = [] }) => write) };
  let rehearsal: Rehearsal = { unknown: 'The rehearsal was cancelled.' };
  const job = host.jobs.start({
    caller: client.caller,
    run: async (context) => {
      const options = {
        run: runInTurn.bind(undefined, steps),
        signal: AbortSignal.any([context.signal, signal ?? []].flat()),
      };
      rehearsal = await sandbox.rehearse(options, grant);
      return { status: 'ok' };
    },
  });
  if ('status' in job) return { unknown: job.message };
  await job.done;
  // A job whose last report has been taken is not kept.
  await job.wait({ seconds: 0 });
  return rehearsal;
}

async function runInTurn(
  steps: readonly VerbStep[],
  confinement: Confinement,
  signal: AbortSignal,
): Promise<string | undefined> {
  // With no key, its process is neither started ahead nor kept.
  const wrap = { ...wrapOf(confinement), key: undefined };
  const unheard: CallContext = { signal, write: () => {}, progress: () => {} };
  for (const { source, call, entry } of steps) {
    const { context, tails } = keepTail(unheard);
    const outcome = await source.execute({ ...call, wrap }, context);
    if (outcome.status === 'ok') continue;
    // What it printed may hold a secret, so only the kind of failure is told.
    const denial = findDenial(`${outcome.message}\n${tails.stdout}${tails.stderr}`, confinement);
    const status = outcome.exitCode === undefined ? outcome.code : `exit status ${outcome.exitCode}`;
    return `"${entry.id}" ended with ${status}.${denial ? ` ${CAUSES[denial]}` : ''}`;
  }
  return undefined;
}
