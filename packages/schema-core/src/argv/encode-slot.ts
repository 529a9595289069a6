import type { Json, Parameter } from '../catalog.js';
import { elementsOf, isRecord } from '../json.js';
import { flagOf, takesOf } from '../spelling.js';
import { fieldsOf } from './nested-fields.js';
import type { Encoding, Slot } from './template.js';

/** The most times that a counting switch is repeated. */
export const MAX_COUNT = 100;

/** The tokens of one part of a command line. */
export interface Encoded {
  readonly tokens: readonly string[];
  readonly isPositional?: boolean;
  /** The parser would take the next token as more of this option's value. */
  readonly isOpenEnded?: boolean;
}

/** Writes one supplied value as its slot says. */
export function encodeSlot(parameter: Parameter, slot: Slot, value: Json): Encoded {
  const flag = slot.flag ?? flagOf(parameter);
  if (flag !== undefined && slot.nest && isRecord(value)) return encodeFields(flag, slot, value);
  const takes = takesOf(parameter);
  const isPositional = parameter.kind === 'positional' && flag === undefined;
  const isSpread = slot.list === 'spread';
  const listed = withEnding(parameter, elementsOf(value));
  // A flag that takes a fixed number of values is written again before each further group.
  const groupSize = (parameter.minItems === parameter.maxItems && parameter.maxItems) || Number.POSITIVE_INFINITY;
  const elements = slot.list === 'comma' && listed.length > 0 ? [listed.map(textOf).join(',')] : listed;
  const tokens = elements.flatMap((element, index): string[] => {
    if (!isPositional && typeof element === 'boolean' && takes !== 'value') {
      const token = element ? flag : parameter.offFlag;
      return token === undefined ? [] : [token];
    }
    if (flag !== undefined && takes === 'none' && typeof element === 'number')
      return Array.from({ length: Math.min(element, MAX_COUNT) }, () => flag);
    return writeValue(isSpread && index % groupSize > 0 ? undefined : flag, textOf(element), slot);
  });
  const endsBare = takes === 'optional' && elements.at(-1) === true;
  const endsGreedy = parameter.multiple && takes !== 'none' && tokens.at(-2) === flag;
  // `--arg NAME VALUE` stops by itself, and a needless `--` after it can change what an operand means.
  const isFull = slot.takesNext === undefined && groupSize > 1 && Number.isFinite(groupSize);
  return { tokens, isPositional, isOpenEnded: !isPositional && ((isSpread && !isFull) || endsBare || endsGreedy) };
}

/** A value as it stands on a command line. */
export function textOf(value: Json): string {
  return typeof value === 'string' ? value : JSON.stringify(value);
}

/** What joins a flag to its value, with the default filled in. */
export function joinOf(flag: string, encoding: Encoding): NonNullable<Encoding['join']> {
  return encoding.join ?? (flag.startsWith('--') ? '=' : ' ');
}

function withEnding({ endsWith = [] }: Parameter, words: readonly Json[]): readonly Json[] {
  const [ending] = endsWith;
  const isOpen = ending !== undefined && words.length > 0 && !endsWith.includes(textOf(words.at(-1) ?? ''));
  return isOpen ? [...words, ending] : words;
}

function encodeFields(flag: string, slot: Slot, object: Json): Encoded {
  const tokens = fieldsOf(object).flatMap(({ names, value }) =>
    writeValue([flag, ...names].join(slot.nest), textOf(value), slot),
  );
  return { tokens };
}

function writeValue(flag: string | undefined, text: string, slot: Slot): string[] {
  const encoding = { ...slot, ...slot.variants?.find(({ pattern }) => new RegExp(pattern).test(text)) };
  const quoted = `${encoding.quote ?? ''}${text}${encoding.quote ?? ''}`;
  if (flag === undefined) return [quoted];
  const join = joinOf(flag, encoding);
  return join === ' ' ? [flag, quoted] : [flag + join + quoted];
}
