import { firstSentence } from '../page/summary.js';
import { REPEATS } from './description.js';
import type { Option } from './options.js';

const SAME_AS = /^(?:same as|identical to) (--[\w-]+)/i;

/**
 * Adds options from a second source, such as a manual, to those of a command's help. One that the help knows gains
 * its other spellings, and keeps its name.
 */
export function addMoreOptions(known: readonly Option[], more: readonly Option[]): Option[] {
  const options = [...known];
  const places = new Map(known.flatMap((option, at) => spellingsOf(option).map((flag) => [flag, at] as const)));
  for (const option of more) {
    const found = new Set([...spellingsOf(option), ...relativesOf(option)].flatMap((flag) => places.get(flag) ?? []));
    const fitting = [...found].filter((at) => canMerge(options[at], option));
    const [at = options.length] = fitting;
    const isNew = (flag: string | undefined): boolean => flag !== undefined && !places.has(flag);
    const before = options[at];
    if (fitting.length > 1 || (!before && !isNew(option.flag ?? option.offFlag))) continue;
    const repeats = option.placeholders.length > 0 && (option.repeats || REPEATS.test(option.description));
    const description = firstSentence(option.description.split('\n\n', 1)[0]?.replace(/\s+/g, ' ') ?? '');
    const news: Option = {
      ...option,
      repeats,
      description,
      flags: option.flags.filter(isNew),
      offFlag: isNew(option.offFlag) ? option.offFlag : undefined,
      offAliases: option.offAliases?.filter(isNew),
    };
    options[at] = before ? merged(before, news) : { ...news, isAdded: true };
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
  const [hasValue, otherHasValue] = [known.placeholders.length > 0, other.placeholders.length > 0];
  const showsSameValue = other.flag === known.flag && otherHasValue && other.join === ' ';
  // A list with no descriptions may leave a value out, as find's does for -regextype. An operator's EXPR is no value.
  const lacksValue =
    showsSameValue &&
    !hasValue &&
    !known.offFlag &&
    (known.isAdded ? !/^expr/i.test(other.placeholders.join()) : known.description === '');
  // Short help says `--merged <commit>`, and the manual `--merged [<commit>]`.
  const isValueSpared =
    showsSameValue &&
    other.isValueOptional &&
    !known.isValueOptional &&
    known.placeholders.join() === other.placeholders.join();
  // Short help says `--stat`, and the manual `--stat[=<width>]`.
  const mayHaveValue =
    !hasValue &&
    other.flag === known.flag &&
    other.placeholders.length === 1 &&
    other.join === '=' &&
    (other.isValueOptional || !known.isAdded);
  const shortSwitches = known.flags.filter((flag) => flag.length === 2 && flag !== known.flag);
  const isAlike = hasValue === otherHasValue || known.isValueOptional || other.description === '';
  return {
    ...known,
    ...(lacksValue && { placeholders: other.placeholders, isValueOptional: other.isValueOptional }),
    ...(isValueSpared && { isValueOptional: true, takesNext: true }),
    ...(mayHaveValue && {
      placeholders: other.placeholders,
      join: other.join,
      isValueOptional: true,
      bareFlags: shortSwitches,
    }),
    description: known.description || other.description,
    aliasTakes: { ...other.aliasTakes, ...known.aliasTakes },
    addedFlags: [...(known.addedFlags ?? []), ...(isAlike ? other.flags : [])],
    offFlag: known.offFlag ?? (!hasValue || known.isValueOptional ? other.offFlag : undefined),
    offAliases: [...(known.offAliases ?? []), ...(other.offAliases ?? [])],
  };
}

/** Every word that names an option or turns it off. */
export function spellingsOf({ flags, addedFlags = [], offFlag, offAliases = [] }: Option): string[] {
  return [...flags, ...addedFlags, ...(offFlag ? [offFlag, ...offAliases] : [])];
}
