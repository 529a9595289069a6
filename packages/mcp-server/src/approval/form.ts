import { isRecord } from '@verbport/schema-core';
import type { IdentityCheck } from '../call/check-identity.js';
import type { Plan } from '../call/plan-call.js';
import type { MaskedCall } from './masked-call.js';
import { visible, visibleJson } from './visible-text.js';

/** The parameters of an elicitation. */
export type ApprovalForm = {
  readonly message: string;
  readonly requestedSchema: {
    readonly type: 'object';
    readonly properties: { readonly approve: { readonly type: 'boolean'; readonly title: string } };
    readonly required: ['approve'];
  };
};

/** What a person is shown. Its box is required and has no default, since some clients accept an empty form unasked. */
export function approvalForm(plan: Plan, { input, commandLine }: MaskedCall, { profile }: IdentityCheck): ApprovalForm {
  const { entry, effect, rule, source, call } = plan;
  const lines = [
    `Allow ${visibleJson(entry.id)}?`,
    `Effect: ${effect} (${visible(rule)})`,
    `Identity: ${typeof profile === 'string' ? visibleJson(profile) : profile === null ? 'no profile' : 'not known'}`,
    source.cwd !== undefined && `Folder: ${visible(source.cwd)}`,
    commandLine === undefined ? `Arguments: ${visibleJson(input)}` : `Command: ${commandLine}`,
    call.stdin && `Stdin: ${visibleJson(call.stdin)}`,
  ];
  return {
    message: lines.filter(Boolean).join('\n'),
    requestedSchema: {
      type: 'object',
      properties: { approve: { type: 'boolean', title: 'Run it' } },
      required: ['approve'],
    },
  };
}

/** Whether the form came back accepted and with its box ticked. */
export function isApproved(answer: unknown): boolean {
  return isRecord(answer) && answer.action === 'accept' && isRecord(answer.content) && answer.content.approve === true;
}
