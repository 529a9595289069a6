import type { Json, JsonObject, Parameter, Verb } from '../catalog.js';
import type { Fault, Faults } from '../fault.js';
import { isRecord } from '../json.js';
import { snakeCase } from '../names.js';
import { nearest } from '../nearest.js';
import { findParameter } from '../spelling.js';
import { parseJsonText, parseValue } from './parse-value.js';

/** Typed input under the parameters' own names, or every fault in it. */
export type ParsedInput = { readonly ok: true; readonly input: JsonObject } | Faults;

const MOST_NAMES_LISTED = 30;

/** Checks what an agent sent against a verb's parameters. It forgives only what has one meaning. */
export function parseInput(verb: Verb, input: unknown): ParsedInput {
  const fields = typeof input === 'string' ? (input.trim() === '' ? {} : parseJsonText(input)) : (input ?? {});
  if (!isRecord(fields)) {
    return { ok: false, faults: [{ message: 'The arguments must be one JSON object of named values.' }] };
  }
  const faults: Fault[] = [];
  const keys = new Map<Parameter, string>();
  const values = new Map<string, Json>();
  for (const [key, raw] of Object.entries(fields)) {
    const parameter = findParameter(verb, key);
    if (!parameter) {
      faults.push({ parameter: key, message: `Unknown parameter ${JSON.stringify(key)}. ${suggestion(verb, key)}` });
      continue;
    }
    const parsed = parseValue(parameter, raw);
    if (parsed === undefined) continue;
    const { name } = parameter;
    const earlier = keys.get(parameter);
    keys.set(parameter, key);
    if (earlier !== undefined) {
      faults.push({ parameter: name, message: `"${earlier}" and "${key}" clash: both set "${name}". Send one.` });
    } else if (parsed.ok) values.set(name, parsed.value);
    else faults.push({ parameter: name, message: `"${name}" ${parsed.problem}.` });
  }
  for (const parameter of verb.parameters) {
    if (!parameter.required || keys.has(parameter)) continue;
    faults.push({ parameter: parameter.name, message: `Missing required parameter "${parameter.name}".` });
  }
  return faults.length > 0 ? { ok: false, faults } : { ok: true, input: Object.fromEntries(values) };
}

function suggestion(verb: Verb, key: string): string {
  const negated = verb.parameters.find(({ offFlag }) => offFlag && snakeCase(offFlag) === snakeCase(key));
  if (negated) return `Did you mean "${negated.name}": false?`;
  const names = verb.parameters.map(({ name }) => name);
  const close = findParameter(verb, `-${key}`)?.name ?? findParameter(verb, `--${key}`)?.name ?? nearest(key, names);
  if (close) return `Did you mean "${close}"?`;
  if (names.length === 0) return 'This command takes none.';
  const more = names.length - MOST_NAMES_LISTED;
  return `It takes: ${names.slice(0, MOST_NAMES_LISTED).join(', ')}${more > 0 ? ` and ${more} more` : ''}.`;
}
