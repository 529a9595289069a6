import type { Effect, Json, Parameter } from '@verbport/schema-core';
import type { Entry } from '../entry.js';
import { isOnByDefault, receive } from '../gate/received.js';
import type { Rules } from '../rules/compile.js';
import type { RuledVerb } from '../rules/ruled-verb.js';
import { stillRaises } from './call-effect.js';
import { type Clause, type Condition, OPERAND_KEYS, testsOf } from './condition.js';
import { type CallBasis, parameterRulings } from './parameter-effect.js';
import { exceeds, highest } from './ruling.js';
import { verbEffect } from './verb-effect.js';

/** Parameters or values that give a call of a verb another effect. */
export interface EffectChange {
  readonly effect: Effect;
  /** Ends the sentence "It is destructive when …". */
  readonly when: string;
  /** The names of the parameters that decide it. */
  readonly parameters: readonly string[];
}

// Stands for any value. It has an `=`, as a value that overrides a setting does.
const SAMPLE = 'any=value';
// A longer one tells its reader less than the rule's own reason does.
const LONGEST_PATTERN_SHOWN = 32;

/** All that changes a verb's effect, among what the agent may send. */
export function listChanges(rules: Rules, entry: Entry, ruled: RuledVerb): EffectChange[] {
  const { effect, isInPack } = verbEffect(rules, entry);
  const basis = { rules, entry, isInPack, matched: [] };
  const byValues = ruled.conditions
    .filter(({ clauses }) => clauses.every((clause) => !needsDenied(clause, ruled)))
    .map((condition) => changeByValues(basis, condition, ruled));
  const lowest = [effect, ...byValues.map((change) => change.effect)].reduce((a, b) => (exceeds(a, b) ? b : a));
  const byParameters = ruled.shown.parameters.flatMap((parameter) => changesByParameter(basis, parameter, ruled));
  // Where a call can be lower than its verb, what takes it back up is a change too.
  return [...byValues, ...byParameters].filter(
    (change) => change.when !== '' && (exceeds(change.effect, lowest) || exceeds(effect, change.effect)),
  );
}

function needsDenied({ parameters, wanted }: Clause, { denied }: RuledVerb): boolean {
  return wanted === true && parameters.every((parameter) => denied.has(parameter));
}

function changeByValues(basis: CallBasis, condition: Condition, { denied }: RuledVerb): EffectChange {
  const { rule, clauses, alternatives, stdin, tested, named } = condition;
  const own = verbEffect(basis.rules, basis.entry, [rule]);
  const { effect } = highest<{ effect: Effect }>(stillRaises(basis, condition) ? [own, rule] : [own]);
  const others = namesOf(named.filter((one) => !tested.includes(one) && !denied.has(one)));
  const nothing = tested.length > 0 ? 'nothing else' : 'nothing';
  const parts = [
    alternatives.length > 0 && `${[...new Set(alternatives.map(subjectOf))].join(' or ')} is given`,
    ...clauses.map((clause) => `${subjectOf(clause)} ${describeTest(clause)}`),
    stdin !== undefined && `stdin is ${stdin ? '' : 'not '}given`,
    rule.call?.only && `${nothing} ${others.length > 0 ? `but ${others.join(', ')} ` : ''}is given`,
  ];
  const reason = rule.call?.because && clauses.some(hasLongPattern) ? ` (${rule.call.because})` : '';
  return { effect, when: parts.filter(Boolean).join(' and ') + reason, parameters: namesOf(tested) };
}

function subjectOf({ key, parameters }: Clause): string {
  const isOffFlag = parameters.some(({ offFlag }) => offFlag === key);
  return OPERAND_KEYS.get(key) ?? (isOffFlag ? key : namesOf(parameters).join(' or '));
}

function describeTest(clause: Clause): string {
  const { parameters, wanted } = clause;
  if (typeof wanted === 'boolean') return wanted ? 'is given' : 'is not given';
  if (parameters.some(({ secret }) => secret) || hasLongPattern(clause)) return 'has certain values';
  const tests = testsOf(wanted).map((test) =>
    typeof test === 'object' ? `${test.not ? 'not ' : ''}/${test.pattern}/` : JSON.stringify(test),
  );
  return `is ${tests.join(' or ')}`;
}

function hasLongPattern({ wanted }: Clause): boolean {
  return testsOf(wanted).some((test) => typeof test === 'object' && test.pattern.length > LONGEST_PATTERN_SHOWN);
}

function changesByParameter(basis: CallBasis, parameter: Parameter, { whole }: RuledVerb): EffectChange[] {
  const { name, type, choices, implies, offImplies, standsFor, readsOptions } = parameter;
  const samples = type === 'boolean' ? [true, false] : (choices ?? [SAMPLE]);
  // Most parameters set only themselves, and then the rest need no look.
  const reached = implies || offImplies || standsFor || readsOptions ? whole : { ...whole, parameters: [parameter] };
  const effects = samples.map((value) => {
    const received = receive(reached, { [name]: value }, { readsOptionsFile: readsOptions });
    const rulings = reached.parameters.flatMap((one) => {
      const own = received(one);
      return one.name === name || own.impliedBy || own.unseen ? parameterRulings(basis, one, own) : [];
    });
    return highest<{ effect: Effect }>([{ effect: 'read' }, ...rulings]).effect;
  });
  return (['write', 'destructive'] as const).flatMap((effect) => {
    const values = samples.filter((_, at) => effects[at] === effect);
    return values.length > 0 ? [{ effect, when: describeValues(parameter, values, samples), parameters: [name] }] : [];
  });
}

function describeValues(parameter: Parameter, values: readonly Json[], samples: readonly Json[]): string {
  const isAny = values.length === samples.length || (values[0] === true && !isOnByDefault(parameter));
  return `${parameter.name} is ${isAny ? 'given' : values.map((value) => JSON.stringify(value)).join(' or ')}`;
}

function namesOf(parameters: readonly Parameter[]): string[] {
  return [...new Set(parameters.map(({ name }) => name))];
}
