import type { IdentityCheck } from '../call/check-identity.js';
import type { Plan } from '../call/plan-call.js';
import type { Scope } from '../host.js';
import type { Question, RequestContext } from '../request.js';
import type { Refused } from '../result.js';
import { approvalForm, isApproved } from './form.js';
import { type MaskedCall, maskCall } from './masked-call.js';
import { quoteCommand } from './visible-text.js';

// Nobody reads more, and a form is never cut.
const MAX_FORM_LENGTH = 16_000;
const TRUST_SETTING =
  'The operator can trust the client\'s own prompt instead, with --confirm client ("confirm": "client").';

/** Leave to go on, and who gave it if any was needed. */
export interface Confirmed {
  readonly approvedBy?: 'person' | 'client';
}

/** Lets a call go on, asks about it, or refuses it. An answer counts only with the state that was signed for this call. */
export function confirm(
  scope: Scope,
  plan: Plan,
  identity: IdentityCheck,
  context: RequestContext,
): Confirmed | Question | Refused {
  if (plan.action === 'allow') return {};
  const { host, client } = scope;
  if (host.settings.confirm === 'client') return { approvedBy: 'client' };
  const { entry, call } = plan;
  const masked = maskCall(scope, plan);
  const subject = [
    client.caller,
    client.persona,
    entry.id,
    call.input,
    call.stdin,
    [identity.profile, identity.profile === null],
  ];

  if (context.reply) {
    if (!host.approvals.redeem(context.reply.state, subject)) {
      const message =
        'This approval has expired, was used, or was for another call or identity. Call again to ask anew.';
      return { code: 'confirmation_invalid', message };
    }
    if (isApproved(context.reply.answer)) return { approvedBy: 'person' };
    const declined = `"${entry.id}" was not approved. Do not try again unless the person asks you to.`;
    return {
      code: 'confirmation_declined',
      message: `${declined}\nTheir client may have shown no form. ${waysOut(plan, masked)}`,
    };
  }

  const needs = `"${entry.id}" needs a person's approval (${plan.rule})`;
  if (!context.ask && !context.takesQuestions) {
    return {
      code: 'confirmation_unavailable',
      message: `${needs}, and this client cannot ask.\n${waysOut(plan, masked)}`,
    };
  }
  const form = approvalForm(plan, masked, identity);
  if (form.message.length > MAX_FORM_LENGTH) {
    return { code: 'too_large', message: `${needs}, and is too long to show them whole. Pass the path of a file.` };
  }
  return { form, state: host.approvals.issue(subject) };
}

function waysOut({ source, call }: Plan, { commandLine }: MaskedCall): string {
  if (commandLine === undefined) return TRUST_SETTING;
  const where = source.cwd === undefined ? '' : ` in ${quoteCommand([source.cwd])}`;
  return `A person can run it themselves${where}${call.stdin ? ', with the same stdin' : ''}:\n  ${commandLine}\n${TRUST_SETTING}`;
}
