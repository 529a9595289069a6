import { withRawOutput } from '@verbport/runner';
import type { CallContext, Outcome } from '@verbport/schema-core';
import type { Hold, JudgedCall } from '../approval/confirm.js';
import { judgeAgain } from '../approval/judge-again.js';
import type { Scope } from '../host.js';
import type { RequestContext } from '../request.js';
import { type Refused, refusalResult, reportResult, type ToolResult } from '../result.js';
import { widestProfile } from '../sandbox/confine-step.js';
import { sealedNote } from '../sandbox/denial-messages.js';
import { jobProfiles } from '../sandbox/job-profiles.js';
import { recheckIdentity } from './check-identity.js';
import { resolveFolder } from './folder.js';
import { secretsOf } from './masks.js';
import { type VerbStep, verbSteps } from './plan.js';
import { runStep } from './run-step.js';

/**
 * Starts a call as one job, and answers when it ends or at the deadline. One that has yet to be approved is answered at
 * once. Cancelling the request cancels the job.
 */
export function runCall(
  scope: Scope,
  { hold, ...call }: JudgedCall & { readonly hold?: Hold },
  { signal, onProgress, onOutput, maxResultBytes }: RequestContext,
  deadline: number,
): Promise<ToolResult> | Refused {
  if (signal?.aborted) return { code: 'cancelled', message: 'The call was cancelled before it started.' };
  const { request, plan, record } = call;
  const steps = verbSteps(plan);
  const sandbox = widestProfile(scope.sandboxes, plan);
  let refused: Refused | undefined;
  const run = async (context: CallContext, hasWaited: boolean): Promise<Outcome> => {
    const isStale = hold !== undefined || scope.settings !== scope.host.settings;
    const unapproved = isStale ? await judgeAgain(scope, call) : undefined;
    if (!unapproved) record.note({ sandbox });
    const start = (own: CallContext): ReturnType<typeof runPlan> => runPlan(scope, call, hasWaited && !isStale, own);
    const outcome = unapproved
      ? { refused: unapproved }
      : await (onOutput ? withRawOutput(context, onOutput, start) : start(context));
    if ('refused' in outcome) {
      refused = outcome.refused;
      return { status: 'refused', code: refused.code, message: refused.message };
    }
    if (outcome.status !== 'refused' && steps.some(({ isSealed }) => isSealed))
      (onOutput ?? context.write)('stderr', sealedNote(scope));
    return outcome;
  };
  const limited = steps.find(({ source }) => source.maxRunning !== undefined);
  const job = scope.host.jobs.start({
    caller: scope.client.caller,
    run,
    hold,
    maxReportBytes: maxResultBytes,
    secrets: secretsOf(scope, plan),
    mergesStreams: plan.steps.some(({ typed }) => typed),
    output:
      plan.steps.length === 1 && !onOutput && !steps[0]?.streams?.stdout ? steps[0]?.source.program?.output : 'text',
    group: limited && { name: limited.entry.source, maxRunning: limited.source.maxRunning ?? 1 },
  });
  if ('status' in job) return job;

  jobProfiles.set(job, sandbox);
  void job.done.then(record.end);
  const cancel = (): void => void job.cancel();
  signal?.addEventListener('abort', cancel, { once: true });
  return job
    .wait({ seconds: hold ? 0 : Math.max(0, deadline - performance.now()) / 1000, onProgress, fields: request.fields })
    .then((report) => (refused ? refusalResult(refused) : reportResult(report, sandbox, maxResultBytes)))
    .finally(() => signal?.removeEventListener('abort', cancel));
}

async function runPlan(
  scope: Scope,
  call: JudgedCall,
  hasWaited: boolean,
  context: CallContext,
): Promise<Outcome | { readonly refused: Refused }> {
  const [step] = call.plan.steps;
  if (step?.kind !== 'verb' || step.typed)
    return (await import('./line/run-line.js')).runLine(scope, call, hasWaited, context);
  const changed = hasWaited
    ? ((await recheckIdentity(scope, call.identity)) ?? recheckFolder(step) ?? step.recheck?.())
    : undefined;
  const refused = changed ?? call.record.start();
  return refused ? { refused } : runStep(scope, step, context);
}

function recheckFolder({ source, call }: VerbStep): Refused | undefined {
  const folder = resolveFolder(source, call.cwd, [], true);
  return 'action' in folder ? folder : undefined;
}
