import type { Entry } from '../entry.js';
import type { Rules } from '../rules/compile.js';
import type { RuledVerb } from '../rules/ruled-verb.js';
import type { Condition } from './condition.js';
import { type ConditionInput, matchCondition } from './match-condition.js';
import { type CallBasis, isOverruled, parameterRulings } from './parameter-effect.js';
import { exceeds, highest, rulingOf } from './ruling.js';
import { type VerbRuling, verbEffect } from './verb-effect.js';

/** A call's effect. */
export interface CallRuling extends VerbRuling {
  /** Every rule that makes it destructive. */
  readonly destructiveRules: readonly string[];
}

/** A call's effect: its verb's, or that of the objects that it matches, raised by its parameters. */
export function callEffect(
  rules: Rules,
  entry: Entry,
  { whole, conditions }: RuledVerb,
  call: ConditionInput,
): CallRuling {
  const matches = conditions.map((condition) => matchCondition(condition, call));
  const matched = conditions.filter((_, at) => matches[at] === 'whole');
  const objects = matched.map(({ rule }) => rule);
  const own = verbEffect(rules, entry, objects);
  const basis = { rules, entry, isInPack: own.isInPack, matched };
  const byValues = conditions.filter((condition, at) => matches[at] !== 'none' && stillRaises(basis, condition));
  const rulings = [
    own,
    ...byValues.map(({ rule }) => rulingOf(rule)),
    ...whole.parameters.flatMap((parameter) => parameterRulings(basis, parameter, call.received(parameter))),
  ];
  const { effect, rule } = highest(rulings);
  const destructiveRules = [...new Set(rulings.filter((one) => one.effect === 'destructive').map((one) => one.rule))];
  // A wildcard that only makes calls ask says nothing of a verb that nobody declared.
  const declaring = objects.filter((one) => one.effect !== 'destructive' || !one.selector.hasWildcard);
  const { isDeclared } = declaring.length < objects.length ? verbEffect(rules, entry, declaring) : own;
  return { ...own, effect, rule, isDeclared, destructiveRules };
}

/** Whether an object raises the calls that match it. A pack's is like a raising flag: declaring the verb does not silence it. */
export function stillRaises(basis: CallBasis, { rule, tested }: Condition): boolean {
  if (!rule.isPack) return true;
  const { rules, entry, matched } = basis;
  const plain = rules.effects.onVerb(entry).filter(({ call }) => !call);
  const isBeaten = entry.verb.effect || [...plain, ...matched.map((one) => one.rule)].some(({ isPack }) => !isPack);
  const isLowering = plain.some(({ isPack, effect }) => isPack && exceeds(effect, rule.effect));
  return !(isBeaten && (isLowering || tested.length === 0)) && !isOverruled(basis, rule, tested);
}
