import type { Parameter } from '@verbport/schema-core';
import type { Entry } from '../entry.js';
import { isOn, isSet, isSupplied, type Received } from '../gate/received.js';
import { passedFlags } from '../passed-flags.js';
import type { EffectRule, Rules } from '../rules/compile.js';
import { statesNamedBy } from '../rules/selector.js';
import { guessChoice, guessParameter } from './guess.js';
import { guessed, type Ruling, rulingOf } from './ruling.js';

/** What is settled about a call before its parameters raise it. */
export interface CallBasis {
  readonly rules: Rules;
  readonly entry: Entry;
  readonly isInPack: boolean;
  /** The objects in `effects` that the call matches, and the parameters that each names. */
  readonly matched: readonly { readonly rule: EffectRule; readonly named: readonly Parameter[] }[];
}

/** The rulings by which one parameter raises a call. */
export function parameterRulings(basis: CallBasis, parameter: Parameter, received: Received): Ruling[] {
  const { rules, entry } = basis;
  const { name, effect } = parameter;
  const raising = rules.effects
    .onParameter(entry, parameter)
    .filter((rule) => meets(rule, parameter, received) && !isOverruled(basis, rule, [parameter]));
  const passedOn = passedFlags(parameter, received.values).flatMap((flag) => rules.effects.onFlag(entry, flag));
  const rulings = [...raising, ...passedOn.filter(({ isPack }) => !isPack)].map(rulingOf);
  const mayBeSupplied = isSupplied(parameter, received) || received.unseen !== undefined;
  if (effect) return mayBeSupplied ? [...rulings, { effect, rule: `"${name}" is declared so by its author` }] : rulings;

  const alarms = findAlarms(basis, parameter, received);
  // Declaring a verb says nothing of its `--force`: only a rule that names the flag lowers that guess.
  const isNamed = alarms.length > 0 && rulesThatName(basis, parameter).some((one) => one.isPack || isExact(one));
  return isNamed ? rulings : [...rulings, ...alarms];
}

/** Whether a pack's rule on these parameters gives way to what the author or the operator says of one of them. */
export function isOverruled(basis: CallBasis, rule: EffectRule, parameters: readonly Parameter[]): boolean {
  const beats = (other: EffectRule): boolean => !other.isPack && (isExact(other) || rule.effect !== 'destructive');
  return rule.isPack && parameters.some((one) => one.effect !== undefined || rulesThatName(basis, one).some(beats));
}

function rulesThatName({ rules, entry, matched }: CallBasis, parameter: Parameter): EffectRule[] {
  const objects = matched.filter(({ named }) => named.includes(parameter)).map(({ rule }) => rule);
  return [...rules.effects.onParameter(entry, parameter), ...objects];
}

function isExact({ selector }: EffectRule): boolean {
  return !selector.hasWildcard;
}

// A switch that is on by default meets the operator's rules. A pack's and the guess are about what a call asks for.
function meets({ selector, isPack }: EffectRule, parameter: Parameter, received: Received): boolean {
  if (received.unseen) return true;
  const { on, off } = statesNamedBy(selector.flag ?? '', parameter);
  if (received.origin === 'default') return on && !isPack && isSet(parameter, received);
  return (on && isSet(parameter, received)) || (off && received.values.includes(false));
}

function findAlarms({ isInPack }: CallBasis, parameter: Parameter, { origin, values, unseen }: Received): Ruling[] {
  const isGiven = origin !== 'default' && values.some((value) => isOn(parameter, value));
  if (isGiven && parameter.runsCommand) return [{ effect: 'destructive', rule: `"${parameter.name}" runs a command` }];
  if (isInPack) return [];
  if (isGiven) return guessed(guessParameter(parameter, values));
  return guessed(guessChoice(parameter, unseen === 'stdin' ? (parameter.choices ?? []) : values));
}
