import type { CallContext, Outcome } from '@verbport/schema-core';
import type { Hold } from '../approval/confirm.js';
import type { CallRecord } from '../audit/call-record.js';
import type { Scope } from '../host.js';
import type { RequestContext } from '../request.js';
import { type Refused, refusalResult, reportResult, type ToolResult } from '../result.js';
import { type IdentityCheck, recheckIdentity } from './check-identity.js';
import type { Plan } from './plan-call.js';

// A call that starts later than this after its identity check has been in the queue.
const FRESH_CHECK_MS = 20;

/** A call that has passed every check. */
export interface Cleared {
  readonly plan: Plan;
  readonly identity: IdentityCheck;
  readonly record: CallRecord;
  /** It has yet to be approved, and is answered at once. */
  readonly hold?: Hold;
  readonly fields?: readonly string[];
}

/** Starts a call as a job, and answers when it ends or at the deadline. Cancelling the request cancels the job. */
export function runCall(
  scope: Scope,
  { plan, identity, record, hold, fields }: Cleared,
  { signal, onProgress }: RequestContext,
  deadline: number,
): Promise<ToolResult> | Refused {
  if (signal?.aborted) return { code: 'cancelled', message: 'The call was cancelled before it started.' };
  const { source, entry, call } = plan;
  const checkedAt = performance.now();
  let refused: Refused | undefined;
  const run = async (context: CallContext): Promise<Outcome> => {
    if (hold) refused = await hold.judgeAgain();
    else if (performance.now() - checkedAt > FRESH_CHECK_MS) refused = await recheckIdentity(scope, identity);
    if (plan.effect !== 'read') refused ??= record.start();
    return refused ? { status: 'refused', ...refused } : source.execute(call, context);
  };
  const job = scope.host.jobs.start({
    caller: scope.client.caller,
    run,
    hold,
    output: source.program?.output,
    group: source.maxRunning === undefined ? undefined : { name: entry.source, maxRunning: source.maxRunning },
  });
  if ('status' in job) return job;

  void job.done.then(record.end);
  const cancel = (): void => void job.cancel();
  signal?.addEventListener('abort', cancel, { once: true });
  return job
    .wait({ seconds: hold ? 0 : Math.max(0, deadline - performance.now()) / 1000, onProgress, fields })
    .then((report) => (refused ? refusalResult(refused) : reportResult(report)))
    .finally(() => signal?.removeEventListener('abort', cancel));
}
