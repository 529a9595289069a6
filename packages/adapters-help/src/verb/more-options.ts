import type { OptionEntry } from '../page/page.js';
import { firstSentence } from '../page/summary.js';
import { REPEATS } from './description.js';
import { pairOffFlags } from './off-flags.js';
import type { Option } from './options.js';
import { remembering } from './remembering.js';

const SAME_AS = /^(?:same as|identical to) (--[\w-]+)/i;

// A manual gives an option whole paragraphs, of which the first sentence is kept.
const asAdded = remembering((entry: OptionEntry): Option[] => {
  const repeats = entry.placeholders.length > 0 && (entry.repeats || REPEATS.test(entry.description));
  const description = firstSentence(entry.description.split('\n\n', 1)[0]?.replace(/\s+/g, ' ') ?? '');
  return pairOffFlags([{ ...entry, repeats, description }]).map((option) => ({ ...option, isAdded: true }));
});

/**
 * Adds options from a second source, such as a manual, to those of a command's help. One that the help knows gains
 * its other spellings, and keeps its name.
 */
export function addMoreOptions(known: readonly Option[], more: readonly OptionEntry[]): Option[] {
  const options = [...known];
  const places = new Map(known.flatMap((option, at) => spellingsOf(option).map((flag) => [flag, at] as const)));
  const isNew = (flag: string | undefined): boolean => flag !== undefined && !places.has(flag);
  const withNewFlags = (option: Option): Option => ({
    ...option,
    flags: option.flags.filter(isNew),
    offFlag: isNew(option.offFlag) ? option.offFlag : undefined,
    offAliases: option.offAliases?.filter(isNew),
  });
  for (const option of more.flatMap(asAdded)) {
    const found = new Set([...spellingsOf(option), ...relativesOf(option)].flatMap((flag) => places.get(flag) ?? []));
    const [at = options.length, rival] = [...found].filter((place) => canMerge(options[place], option));
    const before = options[at];
    if (rival !== undefined || (!before && !isNew(option.flag ?? option.offFlag))) continue;
    const added = found.size > 0 ? withNewFlags(option) : option;
    options[at] = before ? merged(before, added) : added;
    for (const flag of spellingsOf(options[at])) places.set(flag, at);
  }
  return options;
}

// `--no-color` belongs to `--color`, and `-NUM  same as --context=NUM` to that.
function relativesOf({ flag, offFlag, description }: Option): string[] {
  if (flag === undefined) return offFlag ? [offFlag.replace('--no-', '--')] : [];
  return flag === '-' ? (SAME_AS.exec(description)?.slice(1) ?? []) : [];
}

function canMerge(known: Option | undefined, other: Option): boolean {
  if (!known) return false;
  if (other.flag !== undefined) return known.flag !== undefined;
  return known.placeholders.length === 0 || known.isValueOptional;
}

function merged(known: Option, other: Option): Option {
  const hasValue = known.placeholders.length > 0;
  const isAlike = hasValue === other.placeholders.length > 0 || known.isValueOptional || other.description === '';
  return {
    ...known,
    ...(other.flag === known.flag && correctedValue(known, other)),
    description: known.description || other.description,
    aliasTakes: { ...other.aliasTakes, ...known.aliasTakes },
    addedFlags: [...(known.addedFlags ?? []), ...(isAlike ? other.flags : [])],
    offFlag: known.offFlag ?? (!hasValue || known.isValueOptional ? other.offFlag : undefined),
    offAliases: [...(known.offAliases ?? []), ...(other.offAliases ?? [])],
  };
}

// Short help says less about a flag's value than the manual does.
function correctedValue(known: Option, { placeholders, join, isValueOptional }: Option): Partial<Option> {
  // In two crowded columns, the words of a description can pass for values.
  if (known.placeholders.length > 2 && placeholders.length < 2) return { placeholders, join, isValueOptional };
  if (placeholders.length === 0) return {};
  if (known.placeholders.length > 0) {
    // `--merged <commit>`, and in the manual `--merged [<commit>]`.
    const isSame = join === ' ' && known.placeholders.join() === placeholders.join();
    return isSame && isValueOptional && !known.isValueOptional ? { isValueOptional, takesNext: true } : {};
  }
  // `--stat`, and in the manual `--stat[=<width>]`.
  const isJoined = join === '=' || (join === '' && isValueOptional);
  if (isJoined && placeholders.length === 1 && (isValueOptional || !known.isAdded)) {
    const bareFlags = known.flags.filter((flag) => flag.length === 2 && flag !== known.flag);
    return { placeholders, join, isValueOptional: true, bareFlags };
  }
  // A list with no descriptions may leave a value out, as find's does for -regextype. An operator's EXPR is no value.
  const isIncomplete = known.isAdded ? !/^expr/i.test(placeholders.join()) : known.description === '';
  return join === ' ' && !known.offFlag && isIncomplete ? { placeholders, isValueOptional } : {};
}

/** Every word that names an option or turns it off. */
export function spellingsOf({ flags, addedFlags = [], offFlag, offAliases = [] }: Option): string[] {
  return [...flags, ...addedFlags, ...(offFlag ? [offFlag, ...offAliases] : [])];
}
