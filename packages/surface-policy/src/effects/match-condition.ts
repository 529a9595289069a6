import { isSameJson, type Json, type Parameter, type ValueTest } from '@verbport/schema-core';
import { parseElement } from '../gate/parse-one.js';
import { isOn, isSet, type Received, type ReceivedValues } from '../gate/received.js';
import type { TimedTest } from '../gate/time-limit.js';
import { wholeMatch } from '../rules/pattern.js';
import { statesNamedBy } from '../rules/selector.js';
import { type Clause, type Condition, flagIn, testsOf } from './condition.js';

/** A call as a condition sees it. */
export interface ConditionInput {
  readonly received: ReceivedValues;
  readonly hasStdin: boolean;
  readonly timed: TimedTest;
}

/** `whole`: every value matches, which may lower a call. `partial`: some value does, or might, which only raises one. */
export type Match = 'whole' | 'partial' | 'none';

interface ReceivedParameter extends Received {
  readonly parameter: Parameter;
}

const WORST_FIRST: readonly Match[] = ['none', 'partial', 'whole'];

/** How far a call matches a condition. */
export function matchCondition({ clauses, alternatives, stdin, excluded }: Condition, call: ConditionInput): Match {
  // Whoever allows a parameter allows what it implies.
  const others = excluded.map(call.received);
  if ((stdin ?? call.hasStdin) !== call.hasStdin || others.some(({ origin }) => origin === 'given')) return 'none';
  const ofAlternatives = alternatives.map((clause) => matchClause(clause, call));
  const matches = [
    others.some(({ unseen }) => unseen) ? 'partial' : 'whole',
    WORST_FIRST.findLast((match) => ofAlternatives.includes(match)),
    ...clauses.map((clause) => matchClause(clause, call)),
  ];
  return WORST_FIRST.find((match) => matches.includes(match)) ?? 'whole';
}

function matchClause({ key, parameters, wanted }: Clause, { received, timed }: ConditionInput): Match {
  const all = parameters.map((parameter) => ({ parameter, ...received(parameter) }));
  if (all.some(({ unseen }) => unseen)) return 'partial';
  // Where a key names several parameters, those that the call leaves out count only if it leaves out all.
  const supplied = all.filter(({ origin }) => origin !== 'default');
  const judged = narrowOperands(key, supplied.length > 0 ? supplied : all);
  const test = (): boolean[] =>
    judged.flatMap((one) =>
      typeof wanted === 'boolean'
        ? statesOf(flagIn(key), one).map((state) => state === wanted)
        : testValues(one, testsOf(wanted)),
    );
  const isSlow = testsOf(wanted).some((one) => typeof one === 'object') && supplied.length > 0;
  const results = isSlow ? timed(test) : test();
  if (!results) return 'partial';
  if (!results.includes(true)) return 'none';
  return results.includes(false) ? 'partial' : 'whole';
}

function narrowOperands(key: string, operands: readonly ReceivedParameter[]): readonly ReceivedParameter[] {
  const first = operands.find(({ values }) => values.length > 0);
  if (first && key === '<first-operand>') return [{ ...first, values: first.values.slice(0, 1) }];
  if (!first || key !== '<operand-text>') return operands;
  const text = operands.flatMap(({ values }) => values).join(' ');
  return [{ ...first, parameter: { name: key, type: 'string' }, values: [text] }];
}

// Whether the flag is in force, for each time that a line gives it: `--dry-run --no-dry-run` is both.
function statesOf(flag: string, { parameter, ...received }: ReceivedParameter): boolean[] {
  const { on, off } = statesNamedBy(flag, parameter);
  const isOffFlag = off && !on;
  if (received.origin === 'default') return [!isOffFlag && isSet(parameter, received)];
  return received.values.map((value) => isOn(parameter, value) !== isOffFlag);
}

function testValues({ parameter, values }: ReceivedParameter, tests: readonly ValueTest[]): boolean[] {
  const checks = tests.map((test): ((value: Json) => boolean) => {
    if (typeof test !== 'object') {
      const listed = parseElement(parameter, test) ?? test;
      return (value) => isSameJson(value, listed);
    }
    // `.` matches a line break too, so that one cannot hide a value from a rule that raises.
    const expression = wholeMatch(test.pattern, test.ignoreCase ? 'si' : 's');
    const matches = (value: Json): boolean =>
      (typeof value === 'string' || typeof value === 'number') && expression.test(String(value));
    return (value) => matches(value) !== (test.not ?? false);
  });
  return values.map((value) => checks.some((check) => check(value)));
}
