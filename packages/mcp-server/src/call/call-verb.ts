import { confirm } from '../approval/confirm.js';
import { beginRecord } from '../audit/call-record.js';
import type { Scope } from '../host.js';
import type { Question, RequestContext, VerbRequest } from '../request.js';
import { type Refused, refusalResult, type ToolResult } from '../result.js';
import { checkIdentity } from './check-identity.js';
import { planCall } from './plan-call.js';
import { runCall } from './run-call.js';

/** The one path of every call: find, parse, decide, check the identity, confirm, execute, render. */
export async function callVerb(
  scope: Scope,
  request: VerbRequest,
  context: RequestContext,
  deadline: number,
): Promise<ToolResult | Question> {
  const record = beginRecord(scope, request);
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

  const verdict = await confirm(scope, { request, plan, identity, record }, context);
  if (verdict && !('until' in verdict)) return 'form' in verdict ? verdict : refuse(verdict);

  const started = runCall(scope, { plan, identity, record, hold: verdict, fields: request.fields }, context, deadline);
  return 'code' in started ? refuse(started) : started;
}
