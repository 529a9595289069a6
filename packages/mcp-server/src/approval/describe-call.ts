import { isRecord } from '@verbport/schema-core';
import type { IdentityCheck } from '../call/check-identity.js';
import type { Plan } from '../call/plan-call.js';
import type { Scope } from '../host.js';
import type { ApprovalRequest } from './approver.js';
import { maskCall } from './masked-call.js';
import { visibleJson } from './visible-text.js';

/** A plan as an approver sees it. */
export function describeCall(scope: Scope, plan: Plan, { profile }: IdentityCheck): ApprovalRequest {
  const { entry, effect, rules, source, call } = plan;
  const { input, commandLine } = maskCall(scope, plan);
  return {
    caller: scope.client.caller,
    persona: scope.client.persona,
    identity: profile,
    folder: source.cwd,
    command: commandLine ?? visibleJson(input),
    isShellLine: commandLine !== undefined,
    effect,
    steps: [{ verb: entry.id, effect, asks: plan.action === 'ask', rules }],
    stdin: call.stdin || undefined,
  };
}

/** All that an approval is bound to, secrets included. Two calls are the same call if this text is the same. */
export function exactCall({ client }: Scope, { entry, source, call }: Plan, { profile }: IdentityCheck): string {
  const { caller, persona } = client;
  const { input, stdin } = call;
  return JSON.stringify({ caller, persona, profile, verb: entry.id, folder: source.cwd, input, stdin }, sortKeys);
}

function sortKeys(_key: string, value: unknown): unknown {
  return isRecord(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;
}
