import { checkCommandLine } from '@verbport/runner';
import { buildArgv, type Call, type Effect, type Fault, messageOf, type Source } from '@verbport/schema-core';
import type { CallPermit, Entry, Permit } from '@verbport/surface-policy';
import type { Scope } from '../host.js';
import type { VerbRequest } from '../request.js';
import type { Refused } from '../result.js';

/** A call that is ready to run, once any approval is given. */
export interface Plan extends Permit {
  readonly entry: Entry;
  readonly source: Source;
  readonly call: Call;
  /** Every rule that makes it ask. */
  readonly rules: readonly string[];
}

/** A call that will not run, with as much as was learnt of it. */
export interface NoPlan extends Refused {
  readonly action: 'refuse';
  readonly rule: string;
  readonly entry?: Entry;
  /** An unknown command, fit to echo. */
  readonly command?: string;
  readonly effect?: Effect;
}

/** All that can refuse a call by its content, so that nobody approves one that would then be refused. It runs no verb. */
export async function planCall(scope: Scope, request: VerbRequest): Promise<Plan | NoPlan> {
  const entry = scope.surface.find(request.command);
  if ('action' in entry) return entry;
  const decision = scope.surface.decide(entry, request);
  if (decision.action === 'refuse') return { ...decision, entry };

  const { action, effect, rule, verb, input } = decision;
  const refuse = (code: string, by: string, faults: readonly Fault[]): NoPlan => {
    const message = [`Cannot run "${entry.id}":`, ...faults.map((fault) => `- ${fault.message}`)].join('\n');
    return { action: 'refuse', code, message, rule: by, entry, effect };
  };
  const source = scope.sourceOf(entry.source);
  const built = source.program && buildArgv(verb, input, source.program.leadingArgs);
  if (built && !built.ok) return refuse('unsafe_value', "the program's parser", built.faults);
  const overflow = built && checkCommandLine(built.argv);
  if (overflow) return refuse(overflow.code, "the system's limits", [overflow]);
  const call = { verb, input, argv: built?.argv, stdin: request.stdin };
  const denial = await runOwnCheck(scope, entry, decision, request);
  if (denial) return refuse('denied', 'check', [{ message: denial }]);
  const faults = (await source.validate?.(call)) ?? [];
  if (faults.length > 0) return refuse('invalid_arguments', "the source's own checks", faults);
  return { action, effect, rule, rules: decision.rules ?? [rule], entry, source, call };
}

/** What to call a request in a record: its verb's id, or as much of an unknown command as may be echoed. */
export function commandOf(plan: Plan | NoPlan): string {
  return plan.action === 'refuse' ? (plan.entry?.id ?? plan.command ?? '') : plan.entry.id;
}

async function runOwnCheck(
  { host, client }: Scope,
  entry: Entry,
  { input, effect }: CallPermit,
  { stdin }: VerbRequest,
): Promise<string | undefined> {
  const { check } = host.settings;
  if (!check) return undefined;
  const { caller, persona } = client;
  try {
    // A copy, so that a check cannot change what the gate has judged.
    const answer = await check({ command: entry.id, input: structuredClone(input), stdin, effect, caller, persona });
    if (answer === undefined || answer === true) return undefined;
    return (typeof answer === 'string' && answer) || "The operator's check denies it.";
  } catch (error) {
    return `The operator's check failed: ${messageOf(error)}`;
  }
}
