import type { Family } from '../family/family.js';
import type { OptionEntry } from '../page/page.js';
import type { HelpCommand } from '../probe/command.js';
import { isOptionsMark, parseForm } from '../usage/grammar.js';
import { optionsIn } from '../usage/usage-options.js';
import { DASH_NUMBER, withDashNumber } from './dash-number.js';
import { addMoreOptions, spellingsOf } from './more-options.js';
import { isNegative, mainFlag, pairOffFlags } from './off-flags.js';

/** An option with its on and off spellings put together. */
export interface Option extends OptionEntry {
  /** What its parameter is named after. */
  readonly name: string;
  /** Absent when it can only be turned off. */
  readonly flag?: string;
  readonly offFlag?: string;
  readonly offAliases?: readonly string[];
  /** Short flags that take no value, though the long one may. */
  readonly bareFlags?: readonly string[];
  /** Its value is optional, and is taken from the next word whatever the parser's habit. */
  readonly takesNext?: boolean;
  /** It comes from outside the command's own lists. */
  readonly isAdded?: boolean;
  /** Spellings that come from there. */
  readonly addedFlags?: readonly string[];
}

/** Every option of a command, once each, with any that it borrows. The first mention of a flag wins. */
export function optionsOf({ page, forms, family }: HelpCommand, borrowed: readonly OptionEntry[] = []): Option[] {
  const bracketed = /^Options:\n((?:\[-.*\n?)+)/m.exec(page.text)?.[1];
  const fragments = bracketed ? [parseForm(bracketed.replace(/\s+/g, ' '))] : [];
  // Where the parser lists every option, a usage line can only add a misprint.
  const isListComplete = page.options.length > 0 && (family.writesUsage || family.showsGoTypes);
  const inForms = optionsIn(isListComplete ? [] : forms);
  // `[-o option]` may mean the options as a whole, so it does not take a name from another flag, such as `-O`.
  const doubtful = inForms.filter(({ placeholders: [text = ''] }) => isOptionsMark({ text, repeats: false }));
  const mentioned = inForms.filter((entry) => !doubtful.includes(entry));
  const rows = family.completes ? page.options.map(withoutFalseAlias) : page.options;
  const seen = new Set<string>();
  const shown = [...describedBy(optionsIn(fragments), rows), ...rows, ...mentioned];
  const entries = shown.flatMap((entry) => {
    if (entry.flags.join() === DASH_NUMBER) return [];
    const flags = entry.flags.filter((flag) => !seen.has(flag));
    const isKnown = entry.flags.some((flag) => seen.has(flag) && flag === mainFlag(entry.flags) && !isNegative(flag));
    for (const flag of entry.flags) seen.add(flag);
    if (isKnown) return flags.filter(isNegative).map((flag) => ({ ...entry, flags: [flag], placeholders: [] }));
    return flags.length === 0 || asksForHelp(entry) ? [] : [{ ...entry, flags }];
  });
  const more = [...laterSpellings(shown, entries, family), ...doubtful, ...page.moreOptions, ...borrowed];
  return withDashNumber(
    addMoreOptions(
      pairOffFlags(entries),
      more.filter((entry) => !asksForHelp(entry)),
    ),
    family,
  );
}

// A second row for a flag may bring another spelling, or a short flag for one value: `-p, --indicator-style=slash`.
function laterSpellings(shown: readonly OptionEntry[], kept: readonly OptionEntry[], family: Family): OptionEntry[] {
  const known = new Set(kept.flatMap(({ flags }) => flags));
  return shown.flatMap((entry) => {
    const flags = entry.flags.filter((flag) => !known.has(flag));
    if (flags.length === 0) return [];
    const isPreset = family.name === 'getopt' && entry.join === '=' && /^[a-z]+$/.test(entry.placeholders[0] ?? '');
    return isPreset ? { ...entry, flags, placeholders: [] } : entry;
  });
}

/** An option as another command's page would list it. */
export function asEntry(option: Option): OptionEntry {
  const { name, flag, offFlag, offAliases, isAdded, addedFlags, ...entry } = option;
  return { ...entry, flags: spellingsOf(flag ? { ...option, offAliases: [] } : option) };
}

/** How many values follow each flag that a command lists. */
export function arityIn(options: readonly Option[]): (flag: string) => number | undefined {
  return (flag) => {
    const option = options.find(({ flags, offFlag }) => flags.includes(flag) || offFlag === flag);
    return option && (option.isValueOptional && option.join !== ' ' ? 0 : option.placeholders.length);
  };
}

// Cobra shows the first quoted word of a description in place of the type. If that is a flag, the type is unknown.
function withoutFalseAlias(entry: OptionEntry): OptionEntry {
  const [, other] = entry.flags.filter((flag) => flag.startsWith('--'));
  if (other === undefined) return entry;
  return {
    ...entry,
    flags: entry.flags.filter((flag) => flag !== other),
    placeholders: ['value'],
    isValueOptional: true,
  };
}

// npm's style shows values in a block of brackets, and explains each option further down.
function describedBy(bare: readonly OptionEntry[], rows: readonly OptionEntry[]): OptionEntry[] {
  return bare.map((entry) => {
    const row = rows.find(({ flags }) => flags.includes(mainFlag(entry.flags)));
    return { ...entry, description: row?.description ?? '' };
  });
}

function asksForHelp({ flags, description }: OptionEntry): boolean {
  return (
    flags.includes('--help') ||
    flags.includes('-help') ||
    (flags.join() === '-h' && /\b(help|usage)\b/i.test(description))
  );
}
