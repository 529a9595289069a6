import type { Slot } from '../argv/template.js';
import { type FlagUse, NEGATIVE_NUMBER, spellsFlag, takenAfter, type Unreadable } from './flag-word.js';
import { type Grammar, offSpellingsOf, type Place, splitsDashedWords } from './grammar.js';

/** One value in a line. */
export interface Given {
  readonly place: Place;
  /** A boolean for a flag that stands alone. */
  readonly value: string | boolean;
  /** The index of its word, and where it starts in that word. */
  readonly at: number;
  readonly from: number;
  /** It stands where the parser is known to read no options. */
  readonly isShielded?: boolean;
}

/** A known flag in a line. */
export interface FlagAt extends FlagUse {
  readonly place: Place;
  readonly at: number;
  /** The first word that no flag has taken yet. */
  readonly next: number;
}

/** The values that a flag takes, from its own word and from those that follow. */
export function takeValues(grammar: Grammar, words: readonly string[], flag: FlagAt): Given[] | Unreadable {
  const { place, spelling, valueFrom, at, next } = flag;
  const { parameter, slot } = place;
  const takes = takenAfter(spelling, place);
  if (takes === 'none') return takeSwitch(grammar, words, flag);
  if (parameter.endsWith) return takeCommand(words, flag, parameter.endsWith);

  const isJoined = valueFrom !== undefined;
  if (!isJoined && takes === 'value' && slot.takesNext === 'maybe' && spelling.startsWith('--')) {
    return { message: `The program could take the word after ${spelling} for an operand. Write ${spelling}=VALUE.` };
  }
  const joined = isJoined ? [{ place, value: words[at]?.slice(valueFrom) ?? '', at, from: valueFrom }] : [];
  const { minItems, maxItems } = parameter;
  const isSpread = slot.list === 'spread';
  const size = isSpread && minItems === maxItems ? minItems : undefined;
  const needed = (size ?? (takes === 'value' ? 1 : 0)) - joined.length;
  let end = next + Math.max(0, needed);
  if (end > words.length) return { message: `${spelling} needs ${size && size > 1 ? `${size} values` : 'a value'}.` };
  const isMisread = (word: string): boolean =>
    spellsFlag(grammar, word) || (splitsDashedWords(grammar, place) && !isPlain(word));
  if (words.slice(next, end).some(isMisread)) {
    const way = spelling.startsWith('--') ? `write ${spelling}=VALUE` : 'pass it in "arguments"';
    return { message: `The word after ${spelling} could be read as a flag. If it is the value, ${way}.` };
  }

  const isOpen = size === undefined && (parameter.multiple || joined.length + end - next === 0);
  const habit = habitOf(grammar, place);
  if (isOpen && habit && (!isJoined || habit === 'always')) {
    const most = parameter.multiple ? words.length : next + 1;
    const start = end;
    while (end < Math.min(most, words.length) && isPlain(words[end] ?? '')) end++;
    const couldBeOperand = grammar.operands.length > 0 && !parameter.choices?.includes(words[start] ?? '');
    if ((habit === 'maybe' && end > start && couldBeOperand) || (end < most && words[end] === '-')) {
      return {
        message: `The word after ${spelling} could be its value or an operand. Write ${spelling}=VALUE, or put ${spelling} last.`,
      };
    }
  }
  const apart = words.slice(next, end).map((value, offset) => ({ place, value, at: next + offset, from: 0 }));
  return joined.length + apart.length > 0 ? [...joined, ...apart] : [{ place, value: true, at, from: 0 }];
}

function habitOf({ operands }: Grammar, { slot }: Place): Slot['takesNext'] {
  // An operand after such a list is refused once the whole line has been read.
  if (slot.takesNext === 'later') return operands.length === 0 ? 'always' : undefined;
  return slot.takesNext ?? (slot.list === 'spread' ? 'apart' : undefined);
}

function isPlain(word: string): boolean {
  return !word.startsWith('-') || NEGATIVE_NUMBER.test(word);
}

function takeSwitch(
  { verb }: Grammar,
  words: readonly string[],
  { place, spelling, valueFrom, at, next }: FlagAt,
): Given[] | Unreadable {
  const { offFlag, type } = place.parameter;
  const isOn = !offSpellingsOf(place.parameter).includes(spelling);
  if (valueFrom === undefined) {
    // Some parsers let a switch take these words, and others leave them as operands.
    const word = words[next] ?? '--';
    const isTaken = /^(true|false|null)$/.test(word) || (type === 'boolean' && place.slot.takesNext && isPlain(word));
    if (!isTaken) return [{ place, value: isOn, at, from: 0 }];
    return {
      message: `${spelling} is a switch, and the program could take "${word}" as its value. Leave that out, or put ${spelling} last.`,
    };
  }
  const text = words[at]?.slice(valueFrom);
  const isBoolean =
    isOn && type === 'boolean' && (text === 'true' || (text === 'false' && (offFlag !== undefined || verb.readsFalse)));
  if (isBoolean && verb.readsFalse !== false) return [{ place, value: text === 'true', at, from: 0 }];
  return { message: `${spelling} takes no value. Write it alone, or leave it out.` };
}

// The value keeps the word that ends it, since `;` and `+` mean different things.
function takeCommand(words: readonly string[], flag: FlagAt, endings: readonly string[]): Given[] | Unreadable {
  const { place, spelling, valueFrom, next } = flag;
  let last = next;
  while (last < words.length && !endings.includes(words[last] ?? '')) last++;
  if (last === next || last >= words.length || valueFrom !== undefined) {
    return { message: `${spelling} takes a command that ends with ${endings.map((end) => `'${end}'`).join(' or ')}.` };
  }
  return words
    .slice(next, last + 1)
    .map((value, offset) => ({ place, value, at: next + offset, from: 0, isShielded: true }));
}
