import { type CallSelector, findParameter, type Parameter, type ValueTest, type Verb } from '@verbport/schema-core';
import type { EffectRule } from '../rules/compile.js';
import { namesParameter } from '../rules/selector.js';

/** The key of `with` that tests whether a call has any `stdin`. */
export const STDIN = '<stdin>';

/** The keys that speak of a call's positionals, whatever the help calls them, and their words for the agent. */
export const OPERAND_KEYS: ReadonlyMap<string, string> = new Map([
  ['<operands>', 'an operand'],
  ['<first-operand>', 'the first operand'],
  ['<operand-text>', 'the text of the operands'],
]);

const INHERITED = '<inherited>';

/** An object in `effects`, with its names resolved to the parameters of one verb. */
export interface Condition {
  readonly rule: EffectRule;
  /** Each must hold. */
  readonly clauses: readonly Clause[];
  /** One must hold, if there are any. */
  readonly alternatives: readonly Clause[];
  readonly stdin?: boolean;
  /** The parameters whose values or presence it asks for. */
  readonly tested: readonly Parameter[];
  /** Those, and the ones that `only` lists. */
  readonly named: readonly Parameter[];
  /** The parameters that `only` leaves out. */
  readonly excluded: readonly Parameter[];
}

/** One key of `with`, `without` or `any`. */
export interface Clause {
  readonly key: string;
  readonly parameters: readonly Parameter[];
  readonly wanted: ValueTest | readonly ValueTest[];
}

/** Resolves an object's names. It gives nothing for a plain selector, or if the verb lacks what the object asks for. */
export function bindCondition(rule: EffectRule, verb: Verb): Condition | undefined {
  if (!rule.call) return undefined;
  const { any, only, with: tests } = rule.call;
  const bind = ([key, wanted]: KeyTest): Clause => ({ key, wanted, parameters: parametersNamed(verb, key) });
  const exists = ({ parameters }: Clause): boolean => parameters.length > 0;
  const required = keyTestsOf(rule.call).map(bind);
  const alternatives = (any ?? []).map((key) => bind([key, true])).filter(exists);
  // A parameter that the verb lacks is never supplied.
  if (required.some((one) => !exists(one) && one.wanted !== false) || (any && alternatives.length === 0))
    return undefined;
  const clauses = required.filter(exists);
  const tested = [...clauses, ...alternatives].flatMap(({ parameters, wanted }) =>
    wanted === false ? [] : parameters,
  );
  const named = [...tested, ...(only ?? []).flatMap((key) => parametersNamed(verb, key))];
  const excluded = only ? verb.parameters.filter((parameter) => !named.includes(parameter)) : [];
  const stdin = tests?.[STDIN] === undefined ? undefined : tests[STDIN] !== false;
  return { rule, clauses, alternatives, stdin, tested, named, excluded };
}

type KeyTest = readonly [key: string, wanted: Clause['wanted']];

/** The tests of parameters that must all hold: those of `with`, and `without` as tests for `false`. */
export function keyTestsOf({ with: tests = {}, without = [] }: CallSelector): KeyTest[] {
  return [...Object.entries(tests).filter(([key]) => key !== STDIN), ...without.map((key): KeyTest => [key, false])];
}

/** The parameters that a key means. A flag that both the verb and a parent have is the verb's own. */
export function parametersNamed(verb: Verb, key: string): Parameter[] {
  if (OPERAND_KEYS.has(key)) return verb.parameters.filter(({ kind }) => kind === 'positional');
  if (key.startsWith(INHERITED)) {
    const inherited = verb.parameters.filter((parameter) => parameter.inherited);
    return key === INHERITED ? inherited : inherited.filter((parameter) => namesParameter(flagIn(key), parameter));
  }
  const byName = key.startsWith('-') ? undefined : findParameter(verb, key);
  const all = byName ? [byName] : verb.parameters.filter((parameter) => namesParameter(flagIn(key), parameter));
  // A positional answers to `--its-name` only where no option is spelt so.
  const options = all.filter(({ kind }) => kind !== 'positional');
  const own = options.filter(({ inherited }) => !inherited);
  return key.includes('*') ? all : ([own, options].find(({ length }) => length > 0) ?? all);
}

/** A key as a flag, to tell whether it names a switch on or off. */
export function flagIn(key: string): string {
  const name = key.replace(INHERITED, '').trim();
  return name.startsWith('-') ? name : `--${name.replaceAll('_', '-')}`;
}

/** The alternatives under one key of `with`. */
export function testsOf(wanted: Clause['wanted']): readonly ValueTest[] {
  return [wanted].flat();
}
