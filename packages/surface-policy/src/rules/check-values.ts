import { messageOf, type Parameter, type ValueTest } from '@verbport/schema-core';
import { keyTestsOf, parametersNamed, STDIN, testsOf } from '../effects/condition.js';
import type { Entry } from '../entry.js';
import { parseElement, parseOne } from '../gate/parse-one.js';
import type { Constraint } from '../policy.js';
import type { EffectRule, Rules } from './compile.js';
import { correctedVerb } from './corrected-verb.js';
import { wholeMatch } from './pattern.js';
import type { Selected } from './rule-index.js';
import { namesParameter } from './selector.js';
import { suggestFlag } from './suggest.js';

/** Why a constraint on these verbs cannot work, if it cannot. */
export function findConstraintFlaw(
  constraint: Selected<Constraint>,
  rules: Rules,
  verbs: readonly Entry[],
): string | undefined {
  const { selector, oneOf, pattern, value, within } = constraint;
  if ([oneOf, pattern, value, within].every((test) => test === undefined)) {
    return `${selector.rule} limits nothing. Add "oneOf", "pattern", "value" or "within".`;
  }
  const flaw = pattern === undefined ? undefined : checkPattern(selector.rule, pattern);
  return flaw ?? (value === undefined && !oneOf ? undefined : findUnfitValue(constraint, rules, verbs));
}

/** What is wrong with the first bad pattern in an entry of `effects`, if it has one. */
export function findPatternFlaw({ selector, call }: EffectRule): string | undefined {
  return Object.values(call?.with ?? {})
    .flatMap(testsOf)
    .map((test) => (typeof test === 'object' ? checkPattern(selector.rule, test.pattern) : undefined))
    .find(Boolean);
}

/** Why no call of these verbs could match an object in `effects`, if none could. A typo there would leave a call unguarded. */
export function findCallSelectorFlaw(rule: EffectRule, rules: Rules, verbs: readonly Entry[]): string | undefined {
  const { selector, call } = rule;
  if (!call || verbs.length === 0) return undefined;
  const someParameter = (key: string, isFit: (parameter: Parameter) => boolean): boolean =>
    verbs.some((entry) => parametersNamed(correctedVerb(rules, entry), key).some(isFit));
  if (typeof (call.with?.[STDIN] ?? true) !== 'boolean') {
    return `${selector.rule} can test "${STDIN}" only for true or false.`;
  }
  const tested = keyTestsOf(call);
  const keys = [...tested.map(([key]) => key), ...(call.any ?? []), ...(call.only ?? [])];
  const unknown = keys.find((key) => !someParameter(key, () => true));
  if (unknown !== undefined) {
    return `${selector.rule} names "${unknown}", which matches no parameter. ${suggestFlag(unknown, verbs)}`;
  }
  for (const [key, tests] of tested) {
    const unfit = testsOf(tests).find((test) => !someParameter(key, (parameter) => accepts(parameter, test)));
    if (unfit !== undefined) return `${selector.rule} lists ${JSON.stringify(unfit)}, which "${key}" does not accept.`;
  }
  return undefined;
}

function accepts(parameter: Parameter, test: ValueTest): boolean {
  return typeof test === 'object' || typeof test === 'boolean' || parseElement(parameter, test) !== undefined;
}

function checkPattern(rule: string, pattern: string): string | undefined {
  try {
    wholeMatch(pattern);
    return undefined;
  } catch (error) {
    return `${rule} has a bad pattern: ${messageOf(error)}.`;
  }
}

// A fixed value is sent to every verb, so all must accept it. A choice is a mistake only if none does.
function findUnfitValue(
  { selector: { rule, flag = '' }, oneOf = [], value }: Selected<Constraint>,
  rules: Rules,
  verbs: readonly Entry[],
): string | undefined {
  let unaccepted = oneOf;
  let isMatched = false;
  for (const entry of verbs) {
    for (const parameter of correctedVerb(rules, entry).parameters.filter((one) => namesParameter(flag, one))) {
      if (value !== undefined && parseOne(parameter, value) === undefined) {
        return `${rule} has a value that "${parameter.name}" of "${entry.id}" does not accept.`;
      }
      isMatched = true;
      unaccepted = unaccepted.filter((choice) => parseElement(parameter, choice) === undefined);
      if (value === undefined && unaccepted.length === 0) return undefined;
    }
  }
  if (!isMatched || unaccepted.length === 0) return undefined;
  return `${rule} lists ${JSON.stringify(unaccepted[0])}, which that parameter does not accept.`;
}
