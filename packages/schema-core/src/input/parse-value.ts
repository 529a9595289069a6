import type { Json, JsonObject, Parameter, Shape, ValueType } from '../catalog.js';
import { isSameJson, ownField } from '../json.js';
import { nearest } from '../nearest.js';
import { convert, findHazard, fromJsonText } from './convert.js';
import { findBrokenLimit, preview } from './limits.js';
import { elementOf, fewestItems, isAlsoSwitch, type Part } from './shapes.js';

/** A typed value, or the end of a sentence that begins with the parameter's name. */
export type ParsedValue = { readonly ok: true; readonly value: Json } | Problem;

type Problem = { readonly ok: false; readonly problem: string };
type Show = (raw: unknown) => string;

const MOST_PROBLEMS = 5;

const EXPECTED: Record<ValueType, string> = {
  string: 'a string',
  integer: 'a whole number',
  number: 'a number',
  boolean: 'true or false',
  object: 'an object',
  any: 'a JSON value',
};

/** Whether what was sent stands for no value: clients fill unused fields with `null` or an empty string. */
export function meansAbsent(shape: Shape, raw: unknown): boolean {
  if (raw === null) return !takesNull(shape);
  return raw === undefined || (raw === '' && shape.type !== 'string' && shape.type !== 'any');
}

/** One parameter's value. */
export function parseValue(parameter: Parameter, raw: unknown): ParsedValue {
  const isText = parameter.type === 'string' || parameter.type === 'any';
  const hazard = findHazard(isText ? raw : fromJsonText(raw));
  if (hazard) return refuse(hazard);
  return parsePart(parameter, raw, (sent) => (parameter.secret ? '' : `, not ${preview(sent)}`));
}

function takesNull({ nullable, multiple, anyOf = [] }: Shape): boolean {
  return nullable === true || (!multiple && anyOf.some(takesNull));
}

function parsePart(part: Part, raw: unknown, show: Show): ParsedValue {
  if (raw === null && part.nullable) return { ok: true, value: null };
  if (part.multiple) return parseList(part, raw, show);
  if (typeof raw === 'boolean' && isAlsoSwitch(part)) return { ok: true, value: raw };
  if (part.anyOf) return parseUnion(part.anyOf, raw, show);
  const value = convert(part.type, raw);
  const expected = value === undefined ? EXPECTED[part.type] : findBrokenLimit(part, value);
  if (value === undefined || expected) return refuse(`must be ${expected}${show(raw)}`);
  const hasInside = part.type === 'object' && (part.fields || part.values);
  return hasInside ? parseObject(part, value as JsonObject, show) : { ok: true, value };
}

function parseList(list: Part, raw: unknown, show: Show): ParsedValue {
  if (raw === null) return refuse(`must be a list${show(raw)}`);
  // Where an element can be text, text that looks like a list is still one element.
  const canBeText = !list.tuple && (list.type === 'string' || list.type === 'any');
  const sent = canBeText ? raw : fromJsonText(raw);
  const elements: unknown[] = Array.isArray(sent) ? sent : [raw];
  const [fewest, most] = [fewestItems(list) ?? 0, list.maxItems ?? Number.POSITIVE_INFINITY];
  if (elements.length < fewest) return refuse(`needs at least ${fewest} value(s)`);
  if (elements.length > most) return refuse(`takes at most ${most} value(s)`);
  const each = elementOf(list);
  const parsed = elements.map((element, index) => parsePart(list.tuple?.[index] ?? each, element, show));
  return gather(
    parsed,
    (index) => `element ${index + 1}`,
    (values) => values,
  );
}

function parseObject(shape: Shape, object: JsonObject, show: Show): ParsedValue {
  const fields = new Map(shape.fields?.map((field) => [field.name, field]));
  const keys = [...new Set([...Object.keys(object), ...fields.keys()])].filter((key) => {
    const field = fields.get(key);
    return !field || field.required || !meansAbsent(field, ownField(object, key));
  });
  const parsed = keys.map((key) => {
    const member = fields.get(key) ?? shape.values;
    if (member) return Object.hasOwn(object, key) ? parsePart(member, object[key], show) : refuse('is missing');
    const close = nearest(key, fields.keys());
    return refuse(`is unknown (${close ? `did you mean "${close}"?` : `it takes: ${[...fields.keys()].join(', ')}`})`);
  });
  return gather(
    parsed,
    (index) => `field ${preview(keys[index])}`,
    (values) => Object.fromEntries(values.map((value, index) => [keys[index], value])),
  );
}

// A member that takes the value as it is wins over one that would convert it.
function parseUnion(members: readonly Shape[], raw: unknown, show: Show): ParsedValue {
  const parsed = members.map((member) => parsePart(member, raw, show));
  const fit = parsed.find((each) => each.ok && isSameJson(each.value, raw)) ?? parsed.find((each) => each.ok);
  const problems = new Set(parsed.flatMap((each) => (each.ok ? [] : [each.problem])));
  return fit ?? refuse(`fits none of its forms: ${[...problems].slice(0, MOST_PROBLEMS).join(' | ')}`);
}

function gather(
  parsed: readonly ParsedValue[],
  label: (index: number) => string,
  join: (values: Json[]) => Json,
): ParsedValue {
  const values: Json[] = [];
  const problems: string[] = [];
  for (const [index, each] of parsed.entries()) {
    if (each.ok) values.push(each.value);
    else if (problems.length < MOST_PROBLEMS) problems.push(`${label(index)} ${each.problem}`);
  }
  return problems.length > 0 ? refuse(problems.join('; ')) : { ok: true, value: join(values) };
}

function refuse(problem: string): Problem {
  return { ok: false, problem };
}
