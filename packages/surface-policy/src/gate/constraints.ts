import {
  elementsOf,
  type Json,
  type JsonObject,
  ownField,
  type Parameter,
  parseInput,
  takesOf,
} from '@verbport/schema-core';
import type { Constraint } from '../policy.js';
import type { Selected } from '../rules/compile.js';

/** A constraint on one parameter of one verb. */
export interface Limit {
  readonly parameter: Parameter;
  readonly constraint: Selected<Constraint>;
}

type IsInFolders = (path: string, folders: readonly string[]) => boolean;

/** What a value breaks, as the end of the sentence "… must be ", or `undefined` if it passes. */
export function findBreach(limit: Limit, value: Json | undefined, isInFolders: IsInFolders): string | undefined {
  const { parameter, constraint } = limit;
  const isAbsent = value === undefined || (elementsOf(value).length === 0 && constraint.value === undefined);
  if (isAbsent && constraint.optional) return undefined;
  // Leaving a parameter out means its default, so that is what gets judged.
  const judged = isAbsent ? impliedValue(parameter) : value;
  const isKnown = judged !== undefined && (!isAbsent || elementsOf(judged).length > 0);
  if (isKnown && satisfies(limit, judged, isInFolders)) return undefined;
  return `${isAbsent ? 'given, and be ' : ''}${describe(constraint, parameter)}`;
}

/** Whether leaving the parameter out would break its rule. A path is judged only when the call comes. */
export function mustBeGiven(limit: Limit): boolean {
  return findBreach(limit, undefined, () => true) !== undefined;
}

/**
 * The defaults of the limited options that a call leaves out. They are sent, since they are what was judged: an environment
 * variable, a config file or a flag that implies another could otherwise put a different value in their place.
 */
export function judgedDefaults(limits: readonly Limit[], input: JsonObject): JsonObject {
  return Object.fromEntries(
    limits.flatMap(({ parameter, constraint }) => {
      const { name, flag, secret, default: value } = parameter;
      const isSendable = flag !== undefined && !secret && value !== undefined && takesOf(parameter) !== 'none';
      const isLeftOut = elementsOf(ownField(input, name) ?? []).length === 0 && constraint.value === undefined;
      return isSendable && isLeftOut && !constraint.optional ? [[name, value]] : [];
    }),
  );
}

/** A parameter as the agent should see it under a constraint. */
export function showLimit(parameter: Parameter, constraint: Constraint): Parameter {
  const { oneOf, pattern, value, within } = constraint;
  const choices = oneOf?.flatMap((choice) => parseOne({ ...parameter, multiple: false }, choice) ?? []);
  const isNoted = value !== undefined || pattern !== undefined || within !== undefined;
  const note = isNoted ? `Must be ${describe({ ...constraint, oneOf: undefined }, parameter)}.` : undefined;
  return {
    ...parameter,
    ...(choices?.length && !parameter.secret ? { choices } : {}),
    ...(value !== undefined && { default: undefined }),
    ...(note && { help: [parameter.help?.replace(/[^.]$/, '$&.'), note].filter(Boolean).join(' ') }),
  };
}

/** One value as `parseInput` would give it, so that `"3"` and `3` agree. `undefined` if it is refused. */
export function parseOne(parameter: Parameter, value: Json): Json | undefined {
  const alone = { ...parameter, name: 'value', requiredWith: undefined, cases: undefined };
  const parsed = parseInput({ path: [], summary: '', parameters: [alone] }, { value });
  return parsed.ok ? parsed.input.value : undefined;
}

function impliedValue(parameter: Parameter): Json | undefined {
  if (parameter.default !== undefined || takesOf(parameter) !== 'none') return parameter.default;
  return parameter.type === 'boolean' ? false : 0;
}

function satisfies({ parameter, constraint }: Limit, judged: Json, isInFolders: IsInFolders): boolean {
  const { oneOf, pattern, value, within } = constraint;
  const allowed = oneOf?.map((choice) => parseOne({ ...parameter, multiple: false }, choice));
  const isFine = (element: Json): boolean =>
    (!allowed || allowed.some((choice) => isSame(choice, element))) &&
    (pattern === undefined || (isText(element) && new RegExp(`^(?:${pattern})$`).test(String(element)))) &&
    (!within || (typeof element === 'string' && isInFolders(element, within)));
  return (value === undefined || isSame(parseOne(parameter, value), judged)) && elementsOf(judged).every(isFine);
}

function isText(value: Json): boolean {
  return typeof value === 'string' || typeof value === 'number';
}

function isSame(a: Json | undefined, b: Json | undefined): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

function describe({ oneOf, pattern, value, within }: Constraint, parameter: Parameter): string {
  const show = (shown: Json): string => (parameter.secret ? '***' : JSON.stringify(shown));
  return [
    value !== undefined && `left out (the operator sets it to ${show(value)})`,
    oneOf && `one of ${oneOf.map(show).join(', ')}`,
    pattern !== undefined && `a match for /${pattern}/`,
    within && `a path within ${within.map((folder) => JSON.stringify(folder)).join(' or ')}`,
  ]
    .filter(Boolean)
    .join(' and ');
}
