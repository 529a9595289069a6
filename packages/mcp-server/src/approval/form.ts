import { isRecord } from '@verbport/schema-core';
import type { ApprovalAnswer, ApprovalRequest, Approver } from './approver.js';
import { approvalText } from './request-text.js';

/** The parameters of an elicitation. */
export type ApprovalForm = {
  readonly message: string;
  readonly requestedSchema: {
    readonly type: 'object';
    readonly properties: { readonly approve: { readonly type: 'boolean'; readonly title: string } };
    readonly required: ['approve'];
  };
};

/** Asks in the client's own form, given a way to show one and get its elicitation result. */
export function formApprover(show: (form: ApprovalForm) => Promise<unknown>): Approver {
  return async (request) => formDecision(await show(approvalForm(request)));
}

/** What a person is shown. Its box is required and has no default, since some clients accept an empty form unasked. */
export function approvalForm(request: ApprovalRequest): ApprovalForm {
  return {
    message: approvalText(request),
    requestedSchema: {
      type: 'object',
      properties: { approve: { type: 'boolean', title: 'Run it' } },
      required: ['approve'],
    },
  };
}

/** A form approves only if it came back accepted and with its box ticked. */
export function formDecision(answer: unknown): ApprovalAnswer {
  const content = isRecord(answer) && answer.action === 'accept' ? answer.content : undefined;
  return { approve: isRecord(content) && content.approve === true };
}
