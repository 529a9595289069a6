import type { Effect } from '@verbport/schema-core';
import type { CallRuling } from '../effects/call-effect.js';
import type { Entry } from '../entry.js';
import { admit, deny, type Gate } from './admit.js';
import type { GateRequest, Permit, Refusal } from './decision.js';

/** Raises a call that has unlisted flags to the highest effect, since nothing is known of what they do. */
export function withUnlisted(ruling: CallRuling, { unlisted = [] }: GateRequest): CallRuling {
  const rules = unlisted.map((flag) => `${flag} is not in the catalog (unlisted: "ask")`);
  const [rule] = rules;
  if (rule === undefined) return ruling;
  return { ...ruling, effect: 'destructive', rule, destructiveRules: [...ruling.destructiveRules, ...rules] };
}

/** A rule that names a flag by a wildcard holds also where the catalog lacks that flag. */
export function refuseUnlisted(
  { rules }: Gate,
  entry: Entry,
  { unlisted = [] }: GateRequest,
  effect: Effect,
): Refusal | undefined {
  for (const flag of unlisted) {
    const rule = [...rules.deny.onFlag(entry, flag), ...rules.constraints.onFlag(entry, flag)][0]?.selector.rule;
    if (rule) return deny(`${flag} of "${entry.id}" is denied by the operator (${rule}). Leave it out.`, rule, effect);
  }
  return undefined;
}

/** Judges a read again as a write, if its line sends the output to a file. */
export function withRedirection(
  gate: Gate,
  entry: Entry,
  request: GateRequest,
  permit: Permit | Refusal,
): Permit | Refusal {
  if (!request.writesFile || permit.action === 'refuse' || permit.effect !== 'read') return permit;
  return admit(gate, entry, { effect: 'write', rule: 'its output goes to a file', isDeclared: true, isInPack: false });
}
