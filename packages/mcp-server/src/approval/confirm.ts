import type { JobRequest } from '@verbport/runner';
import type { CallRecord } from '../audit/call-record.js';
import type { IdentityCheck } from '../call/check-identity.js';
import type { Plan } from '../call/plan.js';
import type { Scope } from '../host.js';
import type { Question, RequestContext, VerbRequest } from '../request.js';
import type { Refused } from '../result.js';
import { sandboxOf } from '../sandbox/open-sandboxes.js';
import { STORE_DOWN } from '../store/store.js';
import type { ApprovalAnswer, ApprovalRequest, Approver } from './approver.js';
import { describeCall, exactCall } from './describe-call.js';
import { approvalForm, formApprover, formDecision } from './form.js';
import { judgeAgain, planAgain } from './judge-again.js';
import { declined, findTooLong, INVALID, NO_QUEUE, needsApproval, unanswered, unavailable } from './refusals.js';

/** A call that has passed the gate and the identity check. */
export interface JudgedCall {
  readonly request: VerbRequest;
  readonly plan: Plan;
  readonly identity: IdentityCheck;
  readonly record: CallRecord;
}

/** A call that is to wait in the queue, as a job. */
export type Hold = NonNullable<JobRequest['hold']>;

/** Gets a call its approval, if it needs one. `undefined` means that the call may run. */
export async function confirm(
  scope: Scope,
  call: JudgedCall,
  context: RequestContext,
): Promise<Question | Refused | Hold | undefined> {
  const { settings, approvals } = scope.host;
  if (call.plan.action === 'allow') return undefined;
  if (settings.confirm === 'client') return void call.record.note({ approvedBy: 'client' });

  const asked = describeCall(scope, call.plan, call.identity);
  const tooLong = findTooLong(asked);
  if (tooLong) return tooLong;
  if (settings.confirm === 'queue') return askInQueue(scope, call, asked).catch(() => STORE_DOWN);

  const approver = context.approver ?? (context.ask && formApprover(context.ask));
  if (approver) {
    const shown = await withPreview(scope, call, asked, context.signal);
    return (await askPerson(scope, call, approver, shown, context.signal)) ?? judgeAgain(scope, call);
  }
  if (context.takesQuestions) return askInRounds(scope, call, asked, context).catch(() => STORE_DOWN);
  approvals.adviseOperator();
  return unavailable(asked);
}

async function askInQueue(scope: Scope, call: JudgedCall, asked: ApprovalRequest): Promise<Hold | Refused | undefined> {
  const { sharing, identity } = scope.host;
  const { queue } = sharing;
  if (!queue) return NO_QUEUE;
  // While the probe fails, the identity could be any.
  const granted = identity.isConfigured && asked.identity === undefined ? undefined : await queue.useGrant(asked);
  if (granted) return void call.record.note({ approvedBy: 'person', ...granted });
  const shown = await withPreview(scope, call, asked);
  return {
    code: 'awaiting_approval',
    message: `${needsApproval(asked)}. ${queue.directions()}`,
    until: async (signal) => {
      const refused = await unlessWithdrawn(scope, call, signal, (wanted) =>
        askPerson(scope, call, queue.approver, shown, wanted),
      );
      return refused && { status: 'refused', ...refused };
    },
  };
}

// A call that a reload has ruled out leaves the queue at once, so that nobody approves it in vain.
async function unlessWithdrawn(
  scope: Scope,
  call: JudgedCall,
  signal: AbortSignal,
  wait: (signal: AbortSignal) => Promise<Refused | undefined>,
): Promise<Refused | undefined> {
  const withdrawn = new AbortController();
  const stopListening = scope.host.onReload(async () => {
    const planned = await planAgain(scope, call);
    if ('code' in planned) withdrawn.abort(planned);
  });
  const refused = await wait(AbortSignal.any([signal, withdrawn.signal])).finally(stopListening);
  return withdrawn.signal.reason ?? refused;
}

// The form goes out as a result, and the client calls again with the answer. That call has just been judged anew.
async function askInRounds(
  scope: Scope,
  call: JudgedCall,
  asked: ApprovalRequest,
  { reply, signal }: RequestContext,
): Promise<Question | Refused | undefined> {
  const { questions } = scope.host.approvals;
  const exact = exactCall(scope, call.plan, call.identity);
  if (reply && !(await questions.redeem(reply.state, exact))) return INVALID;
  if (reply?.answer !== undefined) return heed(call, asked, formDecision(reply.answer));
  const onUnanswered = (): void => call.record.end({ status: 'refused', ...unanswered(asked) });
  const form = approvalForm(await withPreview(scope, call, asked, signal));
  return { form, state: await questions.open(asked.caller, exact, onUnanswered) };
}

async function withPreview(
  scope: Scope,
  { plan }: JudgedCall,
  asked: ApprovalRequest,
  signal?: AbortSignal,
): Promise<ApprovalRequest> {
  if (!sandboxOf(scope.sandboxes, plan.entry.source)?.settings.preview) return asked;
  return { ...asked, preview: await (await import('../sandbox/preview.js')).previewCall(scope, plan, signal) };
}

async function askPerson(
  { host }: Scope,
  call: JudgedCall,
  approver: Approver,
  shown: ApprovalRequest,
  signal?: AbortSignal,
): Promise<Refused | undefined> {
  call.record.note({ askedAt: performance.now() });
  const decision = await host.approvals.ask(approver, shown, signal);
  call.record.note({ answeredAt: performance.now() });
  return heed(call, shown, decision);
}

function heed({ record }: JudgedCall, asked: ApprovalRequest, decision?: ApprovalAnswer): Refused | undefined {
  if (!decision) return unanswered(asked);
  const { approve, approver, reason } = decision;
  record.note(approve === true ? { approvedBy: 'person', approver } : { approver, reason });
  return approve === true ? undefined : declined(asked, decision);
}
