import type { ApprovalRequest, ApprovalStep } from './approver.js';
import { visible, visibleJson } from './visible-text.js';

/** A request as a person reads it, one fact on each line. No value can start a line of its own. */
export function approvalText(request: ApprovalRequest): string {
  const { effect, identity, folder, command, stdin, preview } = request;
  const lines = [
    `Allow ${askedVerbs(request)}?`,
    `Effect: ${effect} (${visible(askingRules(request))})`,
    `Identity: ${typeof identity === 'string' ? visibleJson(identity) : identity === null ? 'no profile' : 'not known'}`,
    folder !== undefined && `Folder: ${visible(folder)}`,
    `${request.isShellLine ? 'Command' : 'Arguments'}: ${command}`,
    stdin && `Stdin: ${visibleJson(stdin)}`,
    preview && ['Preview:', ...preview.split('\n').map(visible)].join('\n  '),
  ];
  return lines.filter(Boolean).join('\n');
}

/** The verbs that need the approval, each in quotes. */
export function askedVerbs(request: ApprovalRequest): string {
  return [...new Set(askingSteps(request).map(({ verb }) => visibleJson(verb)))].join(', ');
}

/** The rules that ask for it. */
export function askingRules(request: ApprovalRequest): string {
  return [...new Set(askingSteps(request).flatMap(({ rules }) => rules))].join('; ');
}

/** The steps that need it. */
export function askingSteps({ steps }: ApprovalRequest): ApprovalStep[] {
  return steps.filter(({ asks }) => asks);
}
