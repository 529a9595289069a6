import { isRecord } from '@verbport/schema-core';
import type { IdentityCheck } from '../call/check-identity.js';
import { type Plan, type Step, verbSteps } from '../call/plan.js';
import type { Scope } from '../host.js';
import type { ApprovalRequest } from './approver.js';
import { maskCall } from './masked-call.js';
import { visibleJson } from './visible-text.js';

/** A plan as an approver sees it. */
export function describeCall(scope: Scope, plan: Plan, { profile }: IdentityCheck): ApprovalRequest {
  const { input, commandLine, folder } = maskCall(scope, plan);
  const steps = verbSteps(plan);
  // Text that the line itself gives a command is shown in the line.
  const stdin = steps[0]?.typed?.redirections.some(({ fd }) => fd === 0) ? undefined : steps[0]?.call.stdin;
  return {
    caller: scope.client.caller,
    persona: scope.client.persona,
    identity: profile,
    folder,
    command: commandLine ?? visibleJson(input),
    isShellLine: commandLine !== undefined,
    effect: plan.effect,
    steps: steps.map(({ name, effect, action, rule, rules = [rule] }) => ({
      verb: name,
      effect,
      asks: action === 'ask',
      rules,
    })),
    stdin: stdin || undefined,
  };
}

/** All that an approval is bound to, secrets included. Two calls are the same call if this text is the same. */
export function exactCall({ client }: Scope, { steps }: Plan, { profile }: IdentityCheck): string {
  const { caller, persona } = client;
  return JSON.stringify({ caller, persona, profile, steps: steps.map(exactStep) }, sortKeys);
}

/** All that one step would do, secrets included. */
export function exactStep(step: Step): object {
  const common = { name: step.name, joint: step.typed?.joint, streams: step.streams };
  if (step.kind !== 'verb') return { ...common, words: step.kind === 'help' ? undefined : step.words };
  const { input, argv, stdin, cwd = step.source.cwd } = step.call;
  return { ...common, input, argv, stdin, cwd };
}

function sortKeys(_key: string, value: unknown): unknown {
  return isRecord(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;
}
