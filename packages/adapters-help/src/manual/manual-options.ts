import { withAttachedValues } from '../page/attached-values.js';
import { readOptionRows } from '../page/option-rows.js';
import { readOptionTerm, readSpellings } from '../page/option-term.js';
import type { OptionEntry, OptionTerm } from '../page/page.js';
import { chaptersOf, manualEntries } from './manual-entries.js';
import { entriesOf, isPreset } from './read-manual.js';

const NO_OPTIONS_HERE =
  /EXAMPLE|CONDITIONAL|BUILTIN|CONFIGURATION|FORMATS?$|OUTPUT$|DISCUSSION|NOTES|SEE ALSO|SYNOPSIS|HISTORY|STANDARDS/;
const SENTENCE = /(?: [a-z]+){4}| \(or |[a-z][.;] [A-Z]/;
// `-x TAG (-exclude)`, and `-v (or --verbose)`.
const SPELLINGS_IN_BRACKETS = /^(.+?) \((?:or )?(--?\w[\w-]*(?:, --?\w[\w-]*)*)\)$/;
const TABLE_ROW = /^ *-\S+(?: \S+){0,2} {3,}[A-Za-z]+ [a-z]/;
const FEWEST_ROWS = 8;
const SYNONYM = /(?<![\w-])(--[a-z][\w-]+) is a synonym (?:of|for) (--[a-z][\w-]+)/g;

/** Every option that a manual explains. */
export function manualOptions(text: string): OptionEntry[] {
  const listed = manualEntries(text).flatMap(({ chapter, term, description }) => {
    const flags = term.replace(SPELLINGS_IN_BRACKETS, '$2, $1');
    const isOption =
      !NO_OPTIONS_HERE.test(chapter) && term.startsWith('-') && !SENTENCE.test(flags) && !TABLE_ROW.test(term);
    return isOption ? optionsAt(flags, description) : [];
  });
  const synonyms = [...text.matchAll(SYNONYM)].map(([, other = '', flag = '']) => switchOf([flag, other], ''));
  return [...withAttachedValues(listed), ...optionsInTables(text), ...synonyms];
}

// Some manuals hold a copy of the help, with each flag beside its description.
function optionsInTables(text: string): OptionEntry[] {
  return chaptersOf(text).flatMap(([chapter, ...lines]) => {
    if (NO_OPTIONS_HERE.test(chapter) || lines.filter((line) => TABLE_ROW.test(line)).length < FEWEST_ROWS) return [];
    return readOptionRows(lines).flatMap(({ term, description }) => {
      const option = readOptionTerm(term);
      return option ? { ...option, description } : [];
    });
  });
}

/** The long flags that a text mentions in passing. Whether one takes a value is not said. */
export function mentionedOptions(text: string): OptionEntry[] {
  return text.split(/(?<=\.) (?=[A-Z])/).flatMap((sentence) =>
    [...sentence.matchAll(/(?<![\w-])(?<!\w-\w+ )--[a-z][a-z-]+(=)?/g)].map(([word, equals]) => ({
      ...switchOf([word.replace('=', '')], sentence),
      ...(equals && { placeholders: ['value'], join: '=' as const }),
    })),
  );
}

/** An option that takes no value. */
export function switchOf(flags: readonly string[], description: string): OptionEntry {
  return { flags, description, placeholders: [], join: ' ', isValueOptional: false, repeats: false };
}

function optionsAt(term: string, description: string): OptionEntry[] {
  const spellings = readSpellings(term);
  const whole = areSynonyms(spellings) && !isPreset(spellings) ? readOptionTerm(term) : undefined;
  if (whole) return [{ ...whole, description }];
  // In `-o, --output=FILE, --out=FILE` the short flag takes the value too.
  const valued = spellings.map((spelling, index) => {
    const next = spellings[index + 1];
    const isShort = spelling.flags[0]?.length === 2 && spelling.placeholders.length === 0;
    return isShort && next?.flags[0]?.startsWith('--')
      ? [{ ...next, flags: [...next.flags, ...spelling.flags] }]
      : [spelling];
  });
  return valued.flatMap((each) => entriesOf(each, description));
}

// Flags that share a paragraph need not be synonyms. One long flag with short ones is, and so is `-s, -stats`.
function areSynonyms(spellings: readonly OptionTerm[]): boolean {
  const flags = [...new Set(spellings.flatMap((spelling) => spelling.flags.slice(0, 1)))];
  const long = flags.filter((flag) => flag.startsWith('--'));
  if (long.length > 0) return long.length === 1;
  return flags.every((flag) => flag === '-' || flag.startsWith(flags.find((first) => first !== '-') ?? ''));
}
