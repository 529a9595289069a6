import type { Json, JsonObject, Verb } from '../catalog.js';
import type { Fault, Faults } from '../fault.js';
import { isRecord } from '../json.js';
import { applyCases, type InForce } from './cases.js';
import { fromJsonText } from './convert.js';
import { flatten, type Sent } from './flatten.js';
import { meansAbsent, parseValue } from './parse-value.js';
import { allowingRepeats } from './repeats.js';
import { unknownParameter } from './unknown-parameter.js';

/** Typed, flat input under the parameters' own names, or every fault in it. */
export type ParsedInput = { readonly ok: true; readonly input: JsonObject } | Faults;

/** Checks what an agent sent against a verb's parameters. It forgives only what has one meaning. */
export function parseInput(verb: Verb, input: unknown): ParsedInput {
  const fields = typeof input === 'string' && input.trim() === '' ? {} : fromJsonText(input ?? {});
  if (!isRecord(fields)) {
    return { ok: false, faults: [{ message: 'The arguments must be one JSON object of named values.' }] };
  }
  const { sent, faults } = assign(verb, flatten(verb, fields));
  const inForce = applyCases(verb.parameters, (name) => sent.get(name)?.raw);
  const values = new Map<string, Json>();
  for (const [name, { raw }] of sent) {
    const { parameter, condition, isExcluded } = inForce.get(name) as InForce;
    if (meansAbsent(parameter, raw) || (isExcluded && (raw === null || raw === ''))) sent.delete(name);
    else if (isExcluded)
      faults.push({ parameter: name, message: `"${name}" is not taken ${condition}. Leave it out.` });
    else {
      const parsed = parseValue(allowingRepeats(verb, parameter, raw), raw);
      if (parsed.ok) values.set(name, parsed.value);
      else faults.push({ parameter: name, message: `"${name}" ${parsed.problem}.` });
    }
  }
  faults.push(...findClearedGroups(values), ...[...inForce.values()].flatMap((each) => findMissing(each, sent)));
  return faults.length > 0 ? { ok: false, faults } : { ok: true, input: Object.fromEntries(values) };
}

function assign(verb: Verb, entries: readonly Sent[]): { sent: Map<string, Sent>; faults: Fault[] } {
  const sent = new Map<string, Sent>();
  const faults: Fault[] = [];
  for (const entry of entries) {
    const { parameter, raw } = entry;
    if (!parameter) faults.push(unknownParameter(verb, entry));
    if (!parameter || meansAbsent(parameter, raw)) continue;
    const { name } = parameter;
    const earlier = sent.get(name);
    if (!earlier) sent.set(name, entry);
    else {
      const message = `${spell(earlier)} and ${spell(entry)} clash: both set "${name}". Send one.`;
      faults.push({ parameter: name, message });
    }
  }
  return { sent, faults };
}

function spell({ keys }: Sent): string {
  const quoted = keys.map((key) => JSON.stringify(key));
  return quoted.toReversed().join(' inside ');
}

function findClearedGroups(values: ReadonlyMap<string, Json>): Fault[] {
  return [...values].flatMap(([name, value]) => {
    const member = value === null && [...values.keys()].find((other) => other.startsWith(`${name}.`));
    return member ? [{ parameter: name, message: `"${name}": null and "${member}" clash. Send one.` }] : [];
  });
}

function findMissing({ parameter, condition, isExcluded }: InForce, sent: ReadonlyMap<string, Sent>): Fault[] {
  const { name, required, requiredWith: group } = parameter;
  if (isExcluded || sent.has(name)) return [];
  const missing = `Missing required parameter "${name}"`;
  if (required) return [{ parameter: name, message: condition ? `${missing}, needed ${condition}.` : `${missing}.` }];
  const isGroupSent =
    group !== undefined &&
    [...sent].some(([other, { raw }]) => other.startsWith(`${group}.`) || (other === group && raw !== null));
  return isGroupSent ? [{ parameter: name, message: `${missing}, needed once any of "${group}" is sent.` }] : [];
}
