import type { Effect, JsonObject } from '@verbport/schema-core';
import { maskCall } from '../approval/masked-call.js';
import type { Scope } from '../host.js';
import type { VerbRequest } from '../request.js';
import { commandOf, planCall } from './plan-call.js';

/** What a call would do, with its secrets masked. */
export interface Explanation {
  readonly command: string;
  readonly decision: 'allow' | 'ask' | 'refuse';
  /** The rule that made the decision. */
  readonly rule: string;
  readonly effect?: Effect;
  readonly input?: JsonObject;
  /** The whole command line, the program included. A function has none. */
  readonly argv?: readonly string[];
  /** The same, quoted for a POSIX shell. */
  readonly commandLine?: string;
  /** Of a refusal. */
  readonly code?: string;
  readonly message?: string;
}

/** Takes a call as far as the gate's decision, and runs nothing. */
export async function explain(scope: Scope, request: VerbRequest): Promise<Explanation> {
  const plan = await planCall(scope, request);
  const { action: decision, rule, effect } = plan;
  const decided = { command: commandOf(plan), decision, rule, effect };
  return {
    ...decided,
    ...(plan.action === 'refuse' ? { code: plan.code, message: plan.message } : maskCall(scope, plan)),
  };
}
