import type { Json, Parameter } from '../catalog.js';
import { elementsOf, isRecord, isSameJson } from '../json.js';
import { flagOf, takesOf } from '../spelling.js';
import { joinOf, MAX_COUNT, textOf } from './encode-slot.js';
import { fieldsOf, findUnwritableField } from './nested-fields.js';
import type { Reject, Slot } from './template.js';

/** Why a value would not arrive exactly, if it would not. `isPlain` means that nothing is known of the parser. */
export function findMisreading(parameter: Parameter, slot: Slot, value: Json, isPlain: boolean): string | undefined {
  if (!slot.nest || !isRecord(value)) return findMisreadValue(parameter, slot, value, isPlain);
  const fields = fieldsOf(value);
  if (fields.length === 0) return 'an object is sent field by field, so it needs at least one';
  const reasons = fields.map((field) => findMisreadValue(parameter, slot, field.value, isPlain));
  return findUnwritableField(fields) ?? reasons.find(Boolean);
}

function findMisreadValue(parameter: Parameter, slot: Slot, value: Json, isPlain: boolean): string | undefined {
  const elements = elementsOf(value);
  const texts = elements.map(textOf);
  const flag = slot.flag ?? flagOf(parameter);
  const takes = takesOf(parameter);
  if (texts.some((text) => /[\0\p{Surrogate}]/u.test(text))) {
    return 'a command line cannot carry a NUL or half of a surrogate pair';
  }
  if (elements.length === 0 && parameter.default !== undefined && elementsOf(parameter.default).length > 0) {
    return 'an empty list would leave the default in force';
  }
  const isSwitch = takes !== 'value' && (parameter.kind !== 'positional' || flag !== undefined);
  const switchReason = isSwitch && elements.map((element) => findMisreadSwitch(parameter, flag, element)).find(Boolean);
  if (switchReason) return switchReason;
  if (slot.list === 'comma' && texts.some((text) => text.includes(','))) {
    return 'the program would split it at the comma';
  }
  if (texts.slice(0, -1).some((text) => parameter.endsWith?.includes(text))) {
    return 'it would end early, and the program would read the rest as its own words';
  }
  const standsAlone = flag === undefined || joinOf(flag, slot) === ' ';
  if (isPlain && standsAlone && texts.some((text) => text.startsWith('-'))) {
    return 'it starts with a dash, so the program could read it as an option';
  }
  return parameter.rejects?.find((reject) => matchesReject(reject, value))?.reason;
}

function findMisreadSwitch(parameter: Parameter, flag: string | undefined, value: Json): string | undefined {
  if (value === false && !parameter.offFlag && parameter.default) {
    return 'it is on by default and the program has no flag that turns it off';
  }
  if (value === true && flag === undefined && parameter.default === false) {
    return 'it is off by default and the program has no flag that turns it on';
  }
  if (typeof value === 'boolean') return undefined;
  if (flag === undefined) return 'the program has no flag that gives it a value';
  if (takesOf(parameter) !== 'none') return undefined;
  if (typeof value !== 'number') return 'its flag takes no value';
  const isCount = Number.isInteger(value) && value >= 0 && value <= MAX_COUNT;
  return isCount ? undefined : `it counts a repeated flag, from 0 to ${MAX_COUNT}`;
}

/** Whether a reject covers a value. */
export function matchesReject(reject: Reject, value: Json): boolean {
  const { equals, pattern, at, respelt } = reject;
  const all = elementsOf(value);
  const placed = at ? { first: all.slice(0, 1), last: all.slice(-1), rest: all.slice(1) }[at] : all;
  const elements = respelt ? placed.filter(isRespelt) : placed;
  if (equals === undefined && pattern === undefined) return (!at && !respelt) || elements.length > 0;
  const isListed = (candidate: Json): boolean => equals?.some((listed) => isSameJson(listed, candidate)) ?? false;
  const expression = pattern === undefined ? undefined : new RegExp(pattern);
  return (
    (Array.isArray(value) && isListed(value)) ||
    elements.some((element) => isListed(element) || expression?.test(textOf(element)))
  );
}

function isRespelt(value: Json): boolean {
  return typeof value === 'string' && Number.isSafeInteger(Math.floor(Number(value))) && `${Number(value)}` !== value;
}
