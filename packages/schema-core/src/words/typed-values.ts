import { matchesReject } from '../argv/misreading.js';
import type { Encoding, Reject } from '../argv/template.js';
import type { Json, JsonObject } from '../catalog.js';
import type { Fault } from '../fault.js';
import { takesOf } from '../spelling.js';
import { spellsFlag } from './flag-word.js';
import type { Grammar, Place } from './grammar.js';
import type { Given } from './option-values.js';

const QUOTES_MATTER = 'the program would change it on the way in. Pass it in "arguments"';

/** Turns a line's values into named input, and finds those that the parser would not take as they are written. */
export function gatherInput(grammar: Grammar, given: readonly Given[]): { input: JsonObject; faults: Fault[] } {
  const byPlace = new Map<Place, Given[]>();
  for (const one of given.toSorted((a, b) => a.at - b.at)) {
    if (!byPlace.get(one.place)?.push(one)) byPlace.set(one.place, [one]);
  }
  const faults: Fault[] = [];
  const entries = [...byPlace].map(([place, all]): [string, Json] => {
    const { name, multiple, type } = place.parameter;
    const isSwitch = takesOf(place.parameter) === 'none' && all.every(({ value }) => typeof value === 'boolean');
    const pieces = all.flatMap((one) => splitAtCommas(grammar, one));
    const values = pieces.flatMap(({ value }) => value);
    const reason =
      findClash(values) ??
      findMisreading(
        grammar,
        place,
        pieces.filter(({ isWhole }) => !isWhole),
      );
    if (reason) faults.push({ parameter: name, message: `"${name}" cannot be given this way: ${reason}.` });
    if (isSwitch && !multiple) return [name, type === 'boolean' ? values[0] === true : values.filter(Boolean).length];
    const isBare = values.every((value) => typeof value === 'boolean');
    const isOff = values[0] === false;
    return [name, (multiple && !isOff) || (values.length > 1 && !isBare) ? values : (values[0] ?? null)];
  });
  return { input: Object.fromEntries(entries), faults };
}

/** `isWhole` marks a value that is also there in pieces. */
type ValuePiece = Given & { readonly isWhole?: boolean };

// Where the parser only may split a value, the whole and its pieces are all judged.
function splitAtCommas(grammar: Grammar, given: Given): ValuePiece[] {
  const { place, value } = given;
  if (typeof value !== 'string' || !value.includes(',')) return [given];
  const pieces = value.split(',').map((piece) => ({ ...given, value: piece }));
  if (place.slot.list === 'comma') return pieces;
  const isSplit = findMisreading(grammar, place, [given]) && !findMisreading(grammar, place, pieces);
  if (!isSplit || !findMisreading(grammar, place, [{ ...given, value: 'a,b' }])) return [given];
  const isCertain = place.parameter.choices !== undefined || needsQuotes(place, value);
  return isCertain ? pieces : [{ ...given, isWhole: true }, ...pieces];
}

function findClash(values: readonly Json[]): string | undefined {
  return values.includes(false) && values.some((value) => value !== false)
    ? 'it is both set and turned off'
    : undefined;
}

function findMisreading(grammar: Grammar, place: Place, all: readonly Given[]): string | undefined {
  const { parameter, slot } = place;
  const texts = all.map(({ value }) => value).filter((value) => typeof value === 'string');
  if (texts.some((text) => needsQuotes(place, text)) || (slot.nest && parameter.type === 'object'))
    return QUOTES_MATTER;
  if (parameter.type !== 'string' && parameter.type !== 'any' && texts.includes('')) return 'its value is empty';
  if (all.some(({ value, from }) => from > 0 && variantOf(place, String(value))?.join === ' ')) {
    return 'the program would change a value that is joined to the flag. Pass it in "arguments"';
  }
  const isNumeric = parameter.type === 'integer' || parameter.type === 'number';
  if (isNumeric && texts.some((text) => /^[+-]?(0\d|[\d.]+e)/i.test(text))) {
    return 'parsers differ on a leading zero and on an exponent, so write plain digits';
  }
  const isBehindSeparator = slot.fallback?.after !== undefined && all.every(({ isShielded }) => isShielded);
  const rejects = (isBehindSeparator ? slot.fallback?.rejects : parameter.rejects) ?? [];
  return rejects.find((reject) => {
    const values = all.map((given) => (isExcused(grammar, reject, given) ? 'x' : given.value));
    return matchesReject(reject, values);
  })?.reason;
}

function needsQuotes(place: Place, text: string): boolean {
  return (variantOf(place, text)?.quote ?? place.slot.quote) !== undefined;
}

function variantOf({ slot }: Place, text: string): Encoding | undefined {
  return slot.variants?.find(({ pattern }) => new RegExp(pattern).test(text));
}

// Some rejects guard the template's own way of writing a value. The scan has already judged the way that was typed.
function isExcused(grammar: Grammar, reject: Reject, { place, value, from, isShielded }: Given): boolean {
  if (typeof value !== 'string') return false;
  if (value === '') return from === 0 && (place.slot.join === '=' || place.slot.join === '') && !reject.pattern;
  const refusesEveryDash = value.startsWith('-') && matchesReject(reject, '-0') && !matchesReject(reject, '0');
  return refusesEveryDash && (isShielded === true || !spellsFlag(grammar, value));
}
