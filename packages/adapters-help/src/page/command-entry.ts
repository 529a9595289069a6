import { wordsOf } from '../usage/brackets.js';
import type { CommandEntry, Row } from './page.js';

/** What a command can be called. It never starts with a dash, so asking it for help cannot set an option. */
export const COMMAND_NAME = /^[\p{L}\p{N}](?:[\p{L}\p{N}_:.+-]*[\p{L}\p{N}+])?$/u;

const PLAIN_WORD = /^[a-z][a-z\d-]*[,.:]?$/;
const SHORTCUT = /^(?:shell )?alias(?: for|:| of| to) +["'`]?([^"'`]+)/i;
const ALIAS_TAG = /\s*[[(]alias(?:es)?: ([^\])]+)[\])]/;

/** Where a list of commands stands. */
export interface ListContext {
  /** The program's name, as its help spells it. */
  readonly program: string;
  /** The words after the program's name that lead to this page. */
  readonly path: readonly string[];
  /** A row may name a command of several words, even with no program name before them. */
  readonly hasPhrases?: boolean;
}

/** Reads one row of a list of commands. Gives nothing for a line of prose. */
export function commandEntryOf({ term, description }: Row, context: ListContext): CommandEntry | undefined {
  if (/^[A-Z]/.test(term) && description === '') return undefined;
  const all = wordsOf(term.replace(/^\$ /, '').replaceAll('`', ''));
  const isSpeltOut = all.length > 1 && all[0] === context.program;
  const words = withoutPath(all.slice(isSpeltOut ? 1 : 0), context.path);
  const [names, after] = (isSpeltOut || context.hasPhrases ? takePhrase(words) : undefined) ?? takeNames(words);
  const bracketed = /^\(([\w ,-]+)\)$/.exec(after[0] ?? '')?.[1];
  const operands = after.slice(bracketed ? 1 : 0);
  const isName = (name: string): boolean => name.split(' ').every((word) => COMMAND_NAME.test(word));
  if (names.length === 0 || !names.every(isName) || operands.some((word) => PLAIN_WORD.test(word))) return undefined;
  const [name = '', ...shorter] = names.toSorted((a, b) => b.length - a.length);
  const tagged = [bracketed, ALIAS_TAG.exec(description)?.[1]].flatMap((list) => list?.split(/,\s*/) ?? []);
  const standsFor = SHORTCUT.exec(description)?.[1];
  return {
    name,
    aliases: [...shorter, ...tagged],
    summary: description.replace(ALIAS_TAG, ''),
    ...(operands.length > 0 && { operands: operands.join(' ') }),
    ...(standsFor !== undefined && { standsFor }),
  };
}

// `build, b` and `build|b`.
function takeNames(words: readonly string[]): [string[], string[]] {
  const count = words.findIndex((word) => !word.endsWith(',')) + 1 || words.length;
  return [words.slice(0, count).flatMap((word) => word.replace(/[:*,]+$/, '').split(/[|,]/)), words.slice(count)];
}

// `cache clean`.
function takePhrase(words: readonly string[]): [string[], string[]] | undefined {
  const count = [...words, ''].findIndex((word) => !/^[a-z][a-z\d-]*$/.test(word));
  return count > 1 && count <= 4 ? [[words.slice(0, count).join(' ')], words.slice(count)] : undefined;
}

function withoutPath(words: readonly string[], path: readonly string[]): readonly string[] {
  const repeatsPath = path.every((word, index) => words[index] === word) && /^[a-z]/.test(words[path.length] ?? '');
  return repeatsPath ? words.slice(path.length) : words;
}
