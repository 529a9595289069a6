import type { Json, Parameter, ValueType } from '../catalog.js';
import { isJson, isRecord } from '../json.js';
import { takesOf } from '../spelling.js';

/** A typed value, or the end of a sentence that begins with the parameter's name. */
type ParsedValue = { readonly ok: true; readonly value: Json } | { readonly ok: false; readonly problem: string };

const DECIMAL = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;

const EXPECTED: Record<ValueType, string> = {
  string: 'a string',
  integer: 'a whole number',
  number: 'a number',
  boolean: 'true or false',
  object: 'an object',
  any: 'a JSON value',
};

/** One parameter's value, or `undefined` where what was sent means "absent". */
export function parseValue(parameter: Parameter, raw: unknown): ParsedValue | undefined {
  if (raw === null || raw === undefined) return undefined;
  if (raw === '' && parameter.type !== 'string' && parameter.type !== 'any') return undefined;
  if (!parameter.multiple) return parseElement(parameter, raw);
  const elements: unknown[] = Array.isArray(raw) ? raw : [raw];
  const { minItems = parameter.required && parameter.kind ? 1 : 0, maxItems = Number.POSITIVE_INFINITY } = parameter;
  if (elements.length < minItems) return { ok: false, problem: `needs at least ${minItems} value(s)` };
  if (elements.length > maxItems) return { ok: false, problem: `takes at most ${maxItems} value(s)` };
  const values: Json[] = [];
  const problems: string[] = [];
  for (const [index, element] of elements.entries()) {
    const parsed = parseElement(parameter, element);
    if (parsed.ok) values.push(parsed.value);
    else problems.push(`element ${index + 1} ${parsed.problem}`);
  }
  return problems.length > 0 ? { ok: false, problem: problems.slice(0, 5).join('; ') } : { ok: true, value: values };
}

/** JSON text as its value, or `undefined`. */
export function parseJsonText(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function parseElement(parameter: Parameter, raw: unknown): ParsedValue {
  if (typeof raw === 'boolean' && takesOf(parameter) === 'optional') return { ok: true, value: raw };
  const { type, choices, minimum, maximum } = parameter;
  const value = convert(type, raw);
  const refuse = (expected: string): ParsedValue => ({
    ok: false,
    problem: `must be ${expected}${parameter.secret ? '' : `, not ${preview(raw)}`}`,
  });
  if (value === undefined) return refuse(EXPECTED[type]);
  if (choices && !choices.includes(value)) return refuse(`one of ${choices.map(preview).join(', ')}`);
  if (typeof value === 'number' && minimum !== undefined && value < minimum) return refuse(`at least ${minimum}`);
  if (typeof value === 'number' && maximum !== undefined && value > maximum) return refuse(`at most ${maximum}`);
  return { ok: true, value };
}

function convert(type: ValueType, raw: unknown): Json | undefined {
  switch (type) {
    case 'string':
      // Past 2^53 the digits that the caller wrote are already lost.
      if (typeof raw === 'number') return Math.abs(raw) <= Number.MAX_SAFE_INTEGER ? String(raw) : undefined;
      return typeof raw === 'string' ? raw : undefined;
    case 'integer':
    case 'number': {
      const value = typeof raw === 'string' && DECIMAL.test(raw) ? Number(raw) : raw;
      if (typeof value !== 'number' || !Number.isFinite(value)) return undefined;
      const mustBeWhole = type === 'integer' || (typeof raw === 'string' && /^[+-]?\d+$/.test(raw));
      return mustBeWhole && !Number.isSafeInteger(value) ? undefined : value;
    }
    case 'boolean':
      if (typeof raw === 'string' && /^(true|false)$/i.test(raw)) return raw.toLowerCase() === 'true';
      return typeof raw === 'boolean' ? raw : undefined;
    case 'object': {
      const value = typeof raw === 'string' ? parseJsonText(raw) : raw;
      return isRecord(value) && isJson(value) ? value : undefined;
    }
    case 'any':
      return isJson(raw) ? raw : undefined;
  }
}

function preview(value: unknown): string {
  const text = isJson(value) ? JSON.stringify(value) : String(value);
  return text.length > 60 ? `${text.slice(0, 60)}…` : text;
}
