import { checkCommandLine } from '@verbport/runner';
import { type BuiltArgv, buildArgv, type Fault, messageOf } from '@verbport/schema-core';
import type { CallPermit, Entry, GateRequest } from '@verbport/surface-policy';
import type { Scope } from '../host.js';
import { enforcesEffect, fullArgv, neededOptions } from './pack-needs.js';
import type { NoPlan, VerbStep } from './plan.js';

/** Judges one call of one verb. `writeArgv` gives the words after the program's name; by default, from the template. */
export async function planStep(
  scope: Scope,
  entry: Entry,
  request: GateRequest,
  writeArgv: (permit: CallPermit) => BuiltArgv = ({ verb, input }) => buildArgv(verb, input),
): Promise<VerbStep | NoPlan> {
  const decision = scope.surface.decide(entry, request);
  if (decision.action === 'refuse') return { ...decision, entry };

  const { verb, input, ...permit } = decision;
  const refuse = (code: string, rule: string, faults: readonly Fault[]): NoPlan => ({
    ...cannotRun(entry, code, rule, faults),
    effect: permit.effect,
  });
  const source = scope.sourceOf(entry.source);
  const built = source.program && writeArgv(decision);
  if (built && !built.ok) return refuse('unsafe_value', "the program's parser", built.faults);
  const needs = scope.surface.needs(entry, permit.effect);
  const argv = built && fullArgv(built.argv, source, needs);
  const overflow = argv && checkCommandLine(argv);
  if (overflow) return refuse(overflow.code, "the system's limits", [overflow]);
  const { stdin, cwd } = request;
  const call = { verb, input, argv, stdin, ...(cwd !== undefined && { cwd }), ...neededOptions(source, needs) };
  const denial = await runOwnCheck(scope, entry, decision, request);
  if (denial) return refuse('denied', 'check', [{ message: denial }]);
  const faults = (await source.validate?.(call)) ?? [];
  if (faults.length > 0) return refuse('invalid_arguments', "the source's own checks", faults);
  return {
    ...permit,
    kind: 'verb',
    name: entry.id,
    entry,
    source,
    call,
    needs,
    ...(needs.some(enforcesEffect) && { isAsTyped: false }),
  };
}

/** Refuses a verb's call for these faults. */
export function cannotRun(entry: Entry, code: string, rule: string, faults: readonly Fault[]): NoPlan {
  const message = [`Cannot run "${entry.id}":`, ...faults.map((fault) => `- ${fault.message}`)].join('\n');
  return { action: 'refuse', code, message, rule, entry };
}

async function runOwnCheck(
  { host, client }: Scope,
  entry: Entry,
  { input, effect }: CallPermit,
  { stdin, cwd }: GateRequest,
): Promise<string | undefined> {
  const { check } = host.settings;
  if (!check) return undefined;
  const { caller, persona } = client;
  try {
    // A copy, so that a check cannot change what the gate has judged.
    const call = { command: entry.id, input: structuredClone(input), stdin, cwd, effect, caller, persona };
    const answer = await check(call);
    if (answer === undefined || answer === true) return undefined;
    return (typeof answer === 'string' && answer) || "The operator's check denies it.";
  } catch (error) {
    return `The operator's check failed: ${messageOf(error)}`;
  }
}
