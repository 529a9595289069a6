import type { Json, Parameter } from '../catalog.js';
import { elementsOf } from '../json.js';
import { flagOf, takesOf } from '../spelling.js';
import { joinOf, MAX_COUNT, textOf } from './encode-slot.js';
import type { Reject, Slot } from './template.js';

/** Why a value would not arrive exactly, if it would not. `isPlain` means that nothing is known of the parser. */
export function findMisreading(parameter: Parameter, slot: Slot, value: Json, isPlain: boolean): string | undefined {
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
  if (value === false && takes !== 'value' && !parameter.offFlag && parameter.default) {
    return 'it is on by default and the program has no flag that turns it off';
  }
  if (takes === 'none' && typeof value === 'number' && !(Number.isInteger(value) && value >= 0 && value <= MAX_COUNT)) {
    return `it counts a repeated flag, from 0 to ${MAX_COUNT}`;
  }
  if (slot.list === 'comma' && texts.some((text) => text.includes(','))) {
    return 'the program would split it at the comma';
  }
  const standsAlone = flag === undefined || joinOf(flag, slot) === ' ';
  if (isPlain && standsAlone && texts.some((text) => text.startsWith('-'))) {
    return 'it starts with a dash, so the program could read it as an option';
  }
  return parameter.rejects?.find((reject) => matches(reject, value))?.reason;
}

function matches(reject: Reject, value: Json): boolean {
  const { equals, pattern, at } = reject;
  if (equals === undefined && pattern === undefined) return true;
  const isListed = (candidate: Json): boolean =>
    equals?.some((listed) => JSON.stringify(listed) === JSON.stringify(candidate)) ?? false;
  const all = elementsOf(value);
  const elements = at ? { first: all.slice(0, 1), last: all.slice(-1), rest: all.slice(1) }[at] : all;
  const expression = pattern === undefined ? undefined : new RegExp(pattern);
  return (
    (Array.isArray(value) && isListed(value)) ||
    elements.some((element) => isListed(element) || expression?.test(textOf(element)))
  );
}
