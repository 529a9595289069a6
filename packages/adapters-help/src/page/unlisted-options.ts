import { parseForm } from '../usage/grammar.js';
import { optionsIn } from '../usage/usage-options.js';
import { readOptionTerm } from './option-term.js';
import type { OptionEntry } from './page.js';

/** A grammar's list of options: `OPTIONS := { -4 | -6 | -br[ief] }`. */
export const OPTIONS_RULE = /^.*\bOPTIONS :?= *\{([^{}]*(?:\{[^{}]*\}[^{}]*)*)\}/m;

const ABBREVIATED = /(?<![\w-])(-[A-Za-z]+)\[([a-z-]+)\]/g;
const SECOND_COLUMN = /^ *-\S+ +\S.*?\S {2,}(-[^\s-]{1,2}|--\w[\w-]+) {1,4}([A-Za-z"].*)$/gm;
const BRACED_PAIR = /\{(-\w\|--\w[\w-]+)\}(?= \{| *$)/gm;
// `-F fs   --field-separator=fs`, where the value looks like the start of a description.
const VALUE_IN_BOTH = /^ +(-\w) ([a-z][\w=-]*) +--[\w-]+=\2$/gm;
const OPERATOR = / (-[a-z]+) EXPR/g;
// `NUM1 -eq NUM2`
const COMPARISON = /^ +[A-Z]+\d (-[a-z]+) [A-Z]+\d {2,}(.*)/gm;
// `--depth=N: how deep`
const ROW_WITH_COLON = /^ +(--?\w[\w-]*(?:[ =][^\s:]+| or -\w)*): (.*)/gm;
const TERM_ABOVE_TEXT = /^( +)(--\w[\w-]*(?:, -\w)?(?:[ =][A-Z<]\S*)?)\n\1 +([A-Z(].*)/gm;
// `-[mM]module` is two options.
const SHARED_ROW = /^ +-\[([A-Za-z]{2,4})\](?:\[.\])?([a-z]+) {2,}(.*)/gm;
// `-abe or -o option`, and `[-]{dmx}[abv]`.
const BUNDLE_ROW = /^ +(-[A-Za-z]{5,}(?: or -\w(?: \w+)?)+)(?: {2}|$)/gm;
const MODE_LETTERS = /\[-\]\{([a-z]+)\}\[([A-Za-z]+)\]/;
// `[-[abc]]` is three switches, and in `[-[ABC][name]]` each may have a value.
const BRACKETED_LETTERS = /\[-\[([A-Za-z]{3,})\](\[\w+\])?\]/g;
// `[-D, --data=]DIR`, an operand that may be given by a flag.
const OPERAND_WITH_FLAG = /^ +\[(-\w, --[\w-]+=)\]([A-Z]+) {2,}(.*)/gm;
// `(also --every)`, `[aliases: --every]`, or a description that opens with `(-e)`.
const OTHER_SPELLINGS = /(?:[([](?:also|alias(?:es)?:) |^\()(--?\w[\w-]*(?:(?:,| or) --?\w[\w-]*)*)[)\]]/;

/** The options of a grammar's rule, each by its shortest spelling. */
export function ruleOptions(text: string): OptionEntry[] {
  const rule = OPTIONS_RULE.exec(text)?.[1]?.replace(ABBREVIATED, '$1').replace(/\s+/g, ' ');
  return rule ? optionsIn([parseForm(`[${rule}]`)]) : [];
}

/** Options and spellings that a page shows outside its rows, which are `listed`. */
export function optionsOutsideRows(text: string, listed: readonly OptionEntry[]): OptionEntry[] {
  const known = new Set(listed.flatMap(({ flags }) => flags));
  const isNew = ({ flags }: OptionEntry): boolean => !flags.some((flag) => known.has(flag));
  return [
    ...entriesAt(termsOutsideRows(text)),
    ...entriesAt(looseRows(text)).filter(isNew),
    ...bundledOptions(text),
    ...listed.flatMap(withOtherSpellings),
  ];
}

type TermParts = readonly (string | undefined)[];

function termsOutsideRows(text: string): TermParts[] {
  const rule = OPTIONS_RULE.exec(text)?.[1] ?? '';
  const beside = [...text.matchAll(SECOND_COLUMN)].map((match) => match.slice(1));
  const scale = /^ *-\d \.\. -\d +(.*)/m.exec(text)?.[1];
  return [
    ...(scale ? [['-NUM', scale]] : []),
    ...[...rule.matchAll(ABBREVIATED)].map(([, short, rest]) => [`${short}, ${short}${rest}`]),
    ...(/^Operators\b/m.test(text) ? [...text.matchAll(OPERATOR)].map(([, flag]) => [flag]) : []),
    ...[...text.matchAll(BRACED_PAIR), ...text.matchAll(COMPARISON)].map((match) => match.slice(1)),
    ...[...text.matchAll(VALUE_IN_BOTH)].map(([, flag, value]) => [`${flag}[${value}]`]),
    ...[...text.matchAll(OPERAND_WITH_FLAG)].map(([, flags, value, description]) => [`${flags}${value}`, description]),
    ...[...text.matchAll(BRACKETED_LETTERS)].flatMap(([, letters = '', value = '']) =>
      [...letters].map((letter) => [`-${letter}${value}`]),
    ),
    ...(beside.length > 2 ? beside : []),
  ];
}

// Rows that stand in no table.
function looseRows(text: string): TermParts[] {
  return [
    ...[...text.matchAll(ROW_WITH_COLON)].map((match) => match.slice(1)),
    ...[...text.matchAll(TERM_ABOVE_TEXT)].map((match) => match.slice(2)),
    ...[...text.matchAll(SHARED_ROW)].flatMap(([, letters = '', value, description]) =>
      [...letters].map((letter) => [`-${letter}<${value}>`, description]),
    ),
  ];
}

function entriesAt(terms: readonly TermParts[]): OptionEntry[] {
  return terms.flatMap(([term = '', description = '']) => {
    const option = readOptionTerm(term);
    return option ? [{ ...option, description }] : [];
  });
}

function bundledOptions(text: string): OptionEntry[] {
  const rows = [...text.matchAll(BUNDLE_ROW)].flatMap(([, row = '']) => row.split(' or '));
  const letters = [...(MODE_LETTERS.exec(text)?.slice(1).join('') ?? '')].map((letter) => `-${letter}`);
  return optionsIn([...rows, ...letters].map((form) => parseForm(`[${form}]`)));
}

function withOtherSpellings(option: OptionEntry): OptionEntry[] {
  const others = OTHER_SPELLINGS.exec(option.description)?.[1]?.split(/, | or /);
  return others ? [{ ...option, flags: [...option.flags, ...others] }] : [];
}
