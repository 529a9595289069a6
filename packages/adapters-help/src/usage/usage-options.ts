import { readOptionTerm } from '../page/option-term.js';
import type { OptionEntry } from '../page/page.js';
import { type Element, type Form, isFlag, isOptionsMark, isWord, wordsIn } from './grammar.js';

const SIGNS_IN_BUNDLE = /(?<=^-)[?#@](?=\w{3})|(?<=^-\w{3,})[?#@]$/;

/** The options that usage lines show. Some programs list them nowhere else. */
export function optionsIn(forms: readonly Form[]): OptionEntry[] {
  return forms.flatMap((form) => readSequence(form, false, false));
}

/** The flags that a form cannot do without. */
export function requiredFlagsIn(form: Form): string[] {
  return form.flatMap((element) => (isWord(element) && isFlag(element) ? element.text.split('=', 1) : []));
}

function readSequence(form: Form, isBracketed: boolean, repeats: boolean): OptionEntry[] {
  return form.flatMap((element, index) => {
    const flags = flagsOf(element);
    if (flags.length === 0) {
      if (isWord(element)) return [];
      return element.branches.flatMap((branch) => readSequence(branch, true, repeats || element.repeats));
    }
    const isClosed = !isWord(element) && element.isOptional;
    const value = isClosed ? undefined : placeholderOf(form[index + 1], isBracketed);
    // In `[-a|-b|--all <x>]` only the last flag, and a short one just before it, take the value.
    return synonyms(flags).flatMap((spellings, place, all) => {
      const takesIt = value !== undefined && place === all.length - 1 && !/[=<]/.test(spellings.join(''));
      const term = readOptionTerm(spellings.join(', ').replace(SIGNS_IN_BUNDLE, '') + (takesIt ? ` ${value}` : ''));
      if (!term) return [];
      const isListed =
        repeats ||
        (takesIt &&
          form.slice(index + 1).some((later) => later.repeats || wordsIn([later]).some((word) => word.repeats)) &&
          isBracketed);
      return unbundle({
        ...term,
        repeats: term.repeats || (isListed && term.placeholders.length > 0),
        description: '',
      });
    });
  });
}

function flagsOf(element: Element): string[] {
  if (isWord(element)) return element.text.startsWith('-') && isFlag(element) ? [element.text] : [];
  const lone = element.branches.map(([only, ...more]) => (only && more.length === 0 ? flagsOf(only) : []));
  if (!lone.every((flags) => flags.length > 0)) return [];
  return lone.flat();
}

function placeholderOf(next: Element | undefined, isBracketed: boolean): string | undefined {
  if (next === undefined || wordsIn([next]).some((word) => word.text.startsWith('-'))) return undefined;
  // In `[-o option]` the word is a value, and not the options as a whole.
  if (isWord(next)) return isBracketed || !(next.repeats || isOptionsMark(next)) ? next.text : undefined;
  if (!isBracketed || wordsIn([next]).some(isOptionsMark)) return undefined;
  const inside = next.branches
    .map((branch) =>
      wordsIn(branch)
        .map(({ text }) => text)
        .join(' '),
    )
    .join('|');
  return next.isOptional ? `[${inside}]` : `(${inside})`;
}

// A short flag just before a long one is its other spelling.
function synonyms(flags: readonly string[]): string[][] {
  const groups: string[][] = [];
  for (const flag of flags) {
    const last = groups.at(-1);
    if (last?.length === 1 && /^-\w$/.test(last[0] ?? '') && flag.startsWith('--')) last.push(flag);
    else groups.push([flag]);
  }
  return groups;
}

// `[-46AaCf]` is six switches. A word such as `-verbose` is one.
function unbundle(option: OptionEntry): OptionEntry[] {
  const [flag = '', ...others] = option.flags;
  const letters = [...flag.slice(1)];
  const isSorted = letters.every((letter, index) => (letters[index - 1] ?? '').toLowerCase() <= letter.toLowerCase());
  const isBundle = /^-[A-Za-z\d]{3,}$/.test(flag) && (isSorted || /[A-Z].*[A-Z]|\d[a-z]|^-[a-z]+[A-Z]$/.test(flag));
  if (!isBundle || others.length > 0 || option.placeholders.length > 0) return [option];
  return letters.map((letter) => ({ ...option, flags: [`-${letter}`] }));
}
