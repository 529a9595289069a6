import { insideOf, splitOutsideBrackets, wordsOf } from '../usage/brackets.js';
import type { OptionTerm } from './page.js';

const FLAG = /^(?:--?\[no-?\]|--?)[\p{L}\p{N}][\p{L}\p{N}_-]*(?:\+\+|\.[\p{L}\p{N}][\w-]*)*|^-[?#:@.]/u;
const BETWEEN_SPELLINGS = /(?:\s*[,|/]\s*|\s+or\s+|\s+)(?=--?[\p{L}\p{N}?#[<])/uy;
// `--no-OPTION` stands for many flags.
const FLAG_PATTERN = /^--(?=.*[a-z])(.*-)?[A-Z]{4,}(-|$)/;
const DASH_NUMBER = /^-(NUM|NUMBER|SIGNAL|123|<(n|num|number|signal)>|\d (\.{3}|to) -\d+(, -\d+)?)$/;
const NUMBER_TERM: OptionTerm = {
  flags: ['-'],
  placeholders: ['NUM'],
  join: '',
  isValueOptional: false,
  repeats: false,
};
// A closing mark, a flag's name in words as in `-1 ("one")`, and the repeats in `-v|vv|vvv`.
const ASIDES = /[,:]$| \(".*?"\)|(?<=^-(\w))(\|\1+)+/g;
const ELLIPSIS = /\s*(?:\.{3}|…)$/;

/** Reads `-o, --output <file>` and its many relatives. Gives nothing for text that names no flag. */
export function readOptionTerm(term: string): OptionTerm | undefined {
  // `--tag value [ --tag value ]` may be given again.
  const once = /^(.*) \[ -.* \]$/.exec(term)?.[1];
  if (once) return readOptionTerm(`${once}...`);
  if (DASH_NUMBER.test(term) || term === '-#') return NUMBER_TERM;
  // The ends of a scale are two flags, and the second is found with the numbers between.
  if (/^-\d \.\. -\d$/.test(term)) return readSpelling(term.slice(0, 2));
  const pieces = splitOutsideBrackets(term.replace(ASIDES, ''), BETWEEN_SPELLINGS);
  const spellings = pieces.flatMap((piece) => readSpelling(piece) ?? []);
  const valued = spellings.filter(({ placeholders }) => placeholders.length > 0);
  const telling =
    valued.find(({ flags }) => flags[0]?.startsWith('--')) ??
    valued.findLast(({ flags }) => flags[0] !== '-') ??
    (spellings.length > 2 ? valued[0] : undefined) ??
    spellings[0];
  if (!telling) return undefined;
  const flags = [...new Set(spellings.flatMap((spelling) => spelling.flags))];
  // `--check, --check=quiet` shows one flag with a value and without.
  const standsBare = spellings.some((other) => other.placeholders.length === 0 && other.flags[0] === telling.flags[0]);
  const isValueOptional = telling.isValueOptional || (standsBare && valued.length > 0);
  const repeats = spellings.some((spelling) => spelling.repeats);
  return {
    ...telling,
    flags,
    isValueOptional,
    repeats,
    ...(isValueOptional && { aliasTakes: shortArities(spellings) }),
  };
}

// In `-u, -U NUM, --unified[=NUM]` only the long flag's value is optional.
function shortArities(spellings: readonly OptionTerm[]): OptionTerm['aliasTakes'] {
  const fixed = spellings.filter(({ flags, isValueOptional }) => flags[0]?.length === 2 && !isValueOptional);
  return Object.fromEntries(
    fixed.map(({ flags, placeholders }) => [flags[0], placeholders.length > 0 ? 'value' : 'none']),
  );
}

/** Reads each spelling of a term as an option of its own. */
export function readSpellings(term: string): OptionTerm[] {
  return splitOutsideBrackets(term, BETWEEN_SPELLINGS).flatMap((piece) => readSpelling(piece) ?? []);
}

function readSpelling(piece: string): OptionTerm | undefined {
  if (DASH_NUMBER.test(piece)) return NUMBER_TERM;
  const flag = FLAG.exec(piece)?.[0];
  if (flag === undefined || FLAG_PATTERN.test(flag)) return undefined;
  const negatable = /^(--?)\[(no-?)\](.+)/.exec(flag);
  const flags = negatable ? [`${negatable[1]}${negatable[3]}`, negatable.slice(1).join('')] : [flag];
  const tail = piece.slice(flag.length);
  const repeats = ELLIPSIS.test(tail) || (/(\.{3}|…)[\]>]+$/.test(tail) && !/,\s*\S*\.{3}/.test(tail));
  // Dots that stand apart from the flag are a value with no name.
  if (/^[ =]\.{3}$/.test(tail)) return { flags, repeats: false, ...readValue(tail, false) };
  const value = tail.replace(ELLIPSIS, '');
  if (value.trim() === '') return { flags, placeholders: [], join: ' ', isValueOptional: false, repeats };
  // `--term-{old,new}` and `--foo-<n>` stand for flags whose names are not given.
  if (flag.startsWith('--') && !/^(\s|=|\[=|\[ |\[[<A-Z])/.test(value)) return undefined;
  return { flags, repeats, ...readValue(value, repeats) };
}

function readValue(value: string, repeats: boolean): Pick<OptionTerm, 'placeholders' | 'join' | 'isValueOptional'> {
  const join = /^ ?\[?=/.test(value) ? '=' : /^\[?\s/.test(value) ? ' ' : '';
  const words = wordsOf(value.replace(/^=/, '').trim());
  const [first = ''] = words;
  const bare = /^(\w*)\[=.*\]$/.exec(first)?.[1];
  // `--when string[="auto"]` names its type, then what the bare flag stands for.
  if (bare && join === ' ' && /^[a-z]\w*\[=("|\d|true|false)|^[A-Z][a-z]/.test(first)) {
    return { placeholders: [bare], join: '=', isValueOptional: true };
  }
  const inside = /^=(?!\[<\w+>\]$)/.test(value) ? undefined : insideOf(first, '[');
  // `[a|b]` and `[bcdpfls]` offer choices.
  const isChoice =
    (join === ' ' && inside !== undefined && /^[^<[]+\|/.test(inside)) ||
    /^ \[[b-df-hj-np-tv-z]{6,}[A-Z]?\]$/.test(value);
  if (inside !== undefined && !isChoice) {
    return { placeholders: [inside.replace(/^[= ]/, '').replace(ELLIPSIS, '')], join, isValueOptional: true };
  }
  // Click writes several values as `<TEXT PATH>`.
  const tuple = /^<((?:TEXT|INTEGER|FLOAT|PATH|FILE\w*|CHOICE|BOOLEAN)(?: [A-Z]+)+)>$/.exec(first)?.[1];
  if (tuple && !tuple.includes('RANGE')) return { placeholders: tuple.split(' '), join, isValueOptional: false };
  const further = join === ' ' && !words.includes('|') ? words.slice(1) : [];
  return {
    placeholders: [first, ...further.filter((word) => isAnotherValue(word, first, repeats))],
    join,
    isValueOptional: false,
  };
}

// `FILE [FILE ...]` and `FILE1 FILE2...` are one list, and `REQUIRED` is a remark.
function isAnotherValue(word: string, first: string, repeats: boolean): boolean {
  return !/^[[(|.]|^REQUIRED$/.test(word) && !(repeats && word.slice(0, -1) === first.slice(0, -1));
}
