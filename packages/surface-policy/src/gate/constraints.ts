import { elementsOf, isSameJson, type Json, type Parameter } from '@verbport/schema-core';
import type { Constraint } from '../policy.js';
import { wholeMatch } from '../rules/pattern.js';
import type { Selected } from '../rules/rule-index.js';
import { parseElement, parseOne } from './parse-one.js';
import { type Received, receive } from './received.js';
import type { TimedTest } from './time-limit.js';

const MAX_PATHS = 1000;

type ValueRule = Omit<Constraint, 'select'>;
type SpellFolder = (folder: string) => string;

/** A constraint on one parameter of one verb. */
export interface Limit {
  readonly parameter: Parameter;
  readonly constraint: Selected<ValueRule>;
}

/** What judging a limit needs from the call that it is judged for. */
export interface LimitContext {
  readonly isInFolders: (path: string, folders: readonly string[]) => boolean;
  readonly spellFolder: SpellFolder;
  readonly timed: TimedTest;
}

/** What a value breaks, as the end of the sentence "… must be ", or `undefined` if it passes. */
export function findBreach(limit: Limit, received: Received, context: LimitContext): string | undefined {
  const { parameter, constraint } = limit;
  const { origin, values, impliedBy, unseen } = received;
  const wanted = describe(constraint, parameter, context.spellFolder);
  if (unseen === 'stdin') return `given by name, since the program would take it from stdin, and be ${wanted}`;
  if (origin === 'default' && constraint.optional && constraint.value === undefined) return undefined;
  if (constraint.within && values.length > MAX_PATHS) return `at most ${MAX_PATHS} paths. Send fewer, or their folder`;
  const test = (): boolean => satisfies(limit, values, context);
  const isFine = constraint.pattern !== undefined || constraint.within ? context.timed(test) : test();
  if (isFine) return undefined;
  if (isFine === undefined) return `${wanted}. Checking that took too long, so send a shorter value`;
  return origin === 'default'
    ? `given, and be ${wanted}`
    : `${wanted}${impliedBy ? `, but "${impliedBy}" sets it` : ''}`;
}

/** Whether leaving the parameter out would break its rule. A path is judged only when the call comes. */
export function mustBeGiven(limit: Limit): boolean {
  const { parameter } = limit;
  const received = receive({ path: [], summary: '', parameters: [parameter] }, {})(parameter);
  const context: LimitContext = { isInFolders: () => true, spellFolder: String, timed: (test) => test() };
  return findBreach(limit, received, context) !== undefined;
}

/** A parameter as the agent should see it under a constraint. */
export function showLimit(parameter: Parameter, constraint: ValueRule, spellFolder: SpellFolder): Parameter {
  const { oneOf, pattern, value, within } = constraint;
  const choices = oneOf?.flatMap((choice) => parseElement(parameter, choice) ?? []);
  const isNoted = value !== undefined || pattern !== undefined || within !== undefined;
  const note = isNoted
    ? `Must be ${describe({ ...constraint, oneOf: undefined }, parameter, spellFolder)}.`
    : undefined;
  return {
    ...parameter,
    ...(choices?.length && !parameter.secret ? { choices } : {}),
    ...(value !== undefined && { default: undefined }),
    ...(note && { help: [parameter.help?.replace(/[^.]$/, '$&.'), note].filter(Boolean).join(' ') }),
  };
}

function satisfies({ parameter, constraint }: Limit, values: readonly Json[], { isInFolders }: LimitContext): boolean {
  const { oneOf, pattern, value, within } = constraint;
  const allowed = oneOf?.map((choice) => parseElement(parameter, choice));
  const expression = pattern === undefined ? undefined : wholeMatch(pattern);
  const isFine = (element: Json): boolean =>
    (!allowed || allowed.some((choice) => isSameJson(choice, element))) &&
    (!expression || (isText(element) && expression.test(String(element)))) &&
    (!within || (typeof element === 'string' && isInFolders(element, within)));
  if (value === undefined) return values.length > 0 && values.every(isFine);
  const fixed = parseOne(parameter, value) ?? value;
  const isRepeated = values.length > 0 && values.every((one) => isSameJson(one, fixed));
  const isFixed = isRepeated || isSameJson(elementsOf(fixed), values);
  return isFixed && values.every(isFine);
}

function isText(value: Json): boolean {
  return typeof value === 'string' || typeof value === 'number';
}

function describe({ oneOf, pattern, value, within }: ValueRule, parameter: Parameter, spell: SpellFolder): string {
  const show = (shown: Json): string => (parameter.secret ? '***' : JSON.stringify(shown));
  return [
    value !== undefined && `left out (the operator sets it to ${show(value)})`,
    oneOf && `one of ${oneOf.map(show).join(', ')}`,
    pattern !== undefined && `a match for /${pattern}/`,
    within && `a path within ${within.map((folder) => JSON.stringify(spell(folder))).join(' or ')}`,
  ]
    .filter(Boolean)
    .join(' and ');
}
