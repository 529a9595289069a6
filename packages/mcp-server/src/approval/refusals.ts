import type { Refused } from '../result.js';
import type { ApprovalAnswer, ApprovalRequest } from './approver.js';
import { approvalText, askedVerbs, askingRules } from './request-text.js';
import { quoteCommand } from './visible-text.js';

// A longer call is refused: nobody would read it all, and a form must show all that it approves.
const MAX_TEXT_LENGTH = 16_000;

/** An answer came, but not for the call as it now stands. */
export const INVALID: Refused = {
  code: 'confirmation_invalid',
  message: 'This approval has expired, was used, or was for another call or identity. Call again to ask anew.',
};

/** The settings ask for the queue, but the transport serves no approvals page. */
export const NO_QUEUE: Refused = {
  code: 'confirmation_unavailable',
  message: 'This needs an approver, and the server has no approvals page for one to use. Tell the operator.',
};

/** The person said no. */
export function declined(request: ApprovalRequest, { approver, reason }: ApprovalAnswer): Refused {
  const said = `${askedVerbs(request)} was ${approver ? `declined by ${approver}` : 'not approved'}.`;
  const why = reason ? ` Their reason: ${reason}\n` : ' ';
  // Some clients decline a form by themselves, without showing it.
  const unseen = approver || reason ? '' : `\nTheir client may have shown no form.${byHand(request)}`;
  return {
    code: 'confirmation_declined',
    message: `${said}${why}Do not try again unless the person asks you to.${unseen}`,
  };
}

/** Nobody answered. */
export function unanswered(request: ApprovalRequest): Refused {
  return { code: 'confirmation_expired', message: `${needsApproval(request)}, and nobody answered.${byHand(request)}` };
}

/** There is no way to ask. */
export function unavailable(request: ApprovalRequest): Refused {
  const message = `${needsApproval(request)}, and this client cannot ask.${byHand(request)}`;
  return { code: 'confirmation_unavailable', message };
}

/** Refuses a call that is too long for a person to read. */
export function findTooLong(request: ApprovalRequest): Refused | undefined {
  if (approvalText({ ...request, preview: undefined }).length <= MAX_TEXT_LENGTH) return undefined;
  const message = `${needsApproval(request)}, and is too long to show them whole. Pass the path of a file.`;
  return { code: 'too_large', message };
}

/** The opening of a sentence that names the verbs and their rules. */
export function needsApproval(request: ApprovalRequest): string {
  return `${askedVerbs(request)} needs a person's approval (${askingRules(request)})`;
}

function byHand({ isShellLine, command, folder, stdin }: ApprovalRequest): string {
  if (!isShellLine) return '';
  const where = folder === undefined ? '' : ` in ${quoteCommand([folder])}`;
  return `\nA person can run it themselves${where}${stdin ? ', with the same stdin' : ''}:\n  ${command}`;
}
