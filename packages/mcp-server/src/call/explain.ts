import type { Effect, JsonObject, SandboxProfile } from '@verbport/schema-core';
import { maskCall, maskStep } from '../approval/masked-call.js';
import type { Scope } from '../host.js';
import type { VerbRequest } from '../request.js';
import { widestProfile } from '../sandbox/confine-step.js';
import { needsServer } from './needs-server.js';
import type { NoPlan, Step } from './plan.js';
import { planCall } from './plan-call.js';

/** What a call would do, with its secrets masked. */
export interface Explanation {
  /** The id of the verb that decides. */
  readonly command: string;
  readonly decision: 'allow' | 'ask' | 'refuse';
  /** The rule that made the decision. */
  readonly rule: string;
  readonly effect?: Effect;
  /** Of a call with one step. */
  readonly input?: JsonObject;
  /** The whole command line of a call with one step, the program included. A function has none. */
  readonly argv?: readonly string[];
  /** All that would run, quoted for a POSIX shell. */
  readonly commandLine?: string;
  /** Its steps, up to the first that is refused. A named call has one. */
  readonly steps?: readonly ExplainedStep[];
  /** The widest profile that it would run in. */
  readonly sandbox?: SandboxProfile;
  /** What it would change, as lines of text, if a preview was asked for. */
  readonly preview?: string;
  /** Of a refusal. */
  readonly code?: string;
  readonly message?: string;
}

/** One command of a line. */
export interface ExplainedStep {
  /** A verb's id, or a filter's name. */
  readonly verb: string;
  /** The words after the program's name. A refused step has none, since its secrets are not known. */
  readonly argv?: readonly string[];
  readonly effect?: Effect;
  readonly decision: Explanation['decision'];
  readonly rule: string;
  /** The verdict rests on something that a shell would not do, such as a fixed value, a sandbox or a mask. */
  readonly isAltered?: true;
}

/** Options of `explain`. */
export interface ExplainOptions {
  /** Also rehearses the call in its sandbox, which changes nothing. */
  readonly preview?: boolean;
}

/** Takes a call as far as the gate's decision, and runs nothing but a rehearsal. */
export async function explain(
  scope: Scope,
  request: VerbRequest,
  { preview }: ExplainOptions = {},
): Promise<Explanation> {
  const plan = await planCall(scope, request);
  const { action: decision, rule, effect } = plan;
  const steps = (plan.steps ?? []).map((step) =>
    explainStep(scope, step, plan.action !== 'refuse' && needsServer(scope, request, plan, step)),
  );
  if (plan.action === 'refuse') {
    const { code, message } = plan;
    return {
      command: commandOf(plan),
      decision,
      rule,
      effect,
      code,
      message,
      steps: [...steps, ...refusedStep(plan)],
    };
  }
  const { input, argv, commandLine } = maskCall(scope, plan);
  return {
    command: plan.entry.id,
    decision,
    rule,
    effect,
    input,
    argv,
    commandLine,
    steps,
    sandbox: widestProfile(scope.sandboxes, plan),
    preview: preview ? await (await import('../sandbox/preview.js')).previewCall(scope, plan) : undefined,
  };
}

function explainStep(scope: Scope, step: Step, isAltered: boolean): ExplainedStep {
  const { name: verb, effect, action: decision, rule } = step;
  return { verb, argv: maskStep(scope, step).words, effect, decision, rule, ...(isAltered && { isAltered }) };
}

function refusedStep(refusal: NoPlan): ExplainedStep[] {
  const { effect, rule } = refusal;
  return commandOf(refusal) ? [{ verb: commandOf(refusal), effect, decision: 'refuse', rule }] : [];
}

function commandOf({ entry, command }: NoPlan): string {
  return entry?.id ?? command ?? '';
}
