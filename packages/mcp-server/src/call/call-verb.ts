import { confirm } from '../approval/confirm.js';
import { beginRecord } from '../audit/call-record.js';
import type { Scope } from '../host.js';
import type { Question, RequestContext, VerbRequest } from '../request.js';
import { type Refused, refusalResult, type ToolResult } from '../result.js';
import { checkIdentity } from './check-identity.js';
import { planCall } from './plan-call.js';
import { runCall } from './run-call.js';

/** The one path of every call, named or typed: plan its steps, check the identity, confirm, execute, render. */
export async function callVerb(
  scope: Scope,
  request: VerbRequest,
  context: RequestContext,
  deadline: number,
): Promise<ToolResult | Question> {
  const record = beginRecord({ ...scope, context }, request);
  const refuse = (refused: Refused): ToolResult => {
    record.end({ status: 'refused', ...refused });
    return refusalResult(refused);
  };

  const plan = await planCall(scope, request);
  record.note({ plan });
  if (plan.action === 'refuse') return refuse(plan);

  const identity = await checkIdentity(scope, request, plan);
  record.note({ profile: identity.profile });
  if (identity.refused) return refuse(identity.refused);

  const call = { request, plan, identity, record };
  const verdict = await confirm(scope, call, context);
  if (verdict && !('until' in verdict)) return 'form' in verdict ? verdict : refuse(verdict);

  const started = runCall(scope, { ...call, hold: verdict }, context, deadline);
  return 'code' in started ? refuse(started) : started;
}
