import { type FlagUse, readBareLetters, readFlagWord, type Unreadable } from './flag-word.js';
import type { Grammar } from './grammar.js';
import { type Given, takeValues } from './option-values.js';

/** A word that is neither a flag nor a flag's value. */
export interface Operand {
  readonly at: number;
  readonly isAfterSeparator: boolean;
  /** The parser is known to read no option here. */
  readonly isShielded: boolean;
  /** It follows a flag that the verb lacks, so it may be that flag's value. */
  readonly followsUnlisted: boolean;
}

/** A line's words, sorted into path, options and operands. */
export interface Scan {
  /** The index of each word of the path. It is short if the words do not select this verb. */
  readonly pathAt: number[];
  readonly options: Given[];
  readonly operands: Operand[];
  /** Flags that the verb lacks, with the index of their words. */
  readonly unlisted: (FlagUse & { readonly at: number })[];
  /** The index of the first word at which the parser no longer looks for options. */
  optionsEnd: number;
  isHelp?: boolean;
  /** What stopped the scan. */
  problem?: Unreadable;
}

// Each is compared with all of the verb's flags.
const MOST_UNLISTED = 50;

/** Goes through the words once, as a parser would. `path` is the verb's path as the line may spell it. */
export function scan(grammar: Grammar, path: readonly string[], words: readonly string[]): Scan {
  const { verb } = grammar;
  const found: Scan = { pathAt: [], options: [], operands: [], unlisted: [], optionsEnd: words.length };
  let at = 0;
  while (at < words.length) {
    const word = words[at] ?? '';
    const isInPath = found.pathAt.length < path.length;
    if (isInPath && word === path[found.pathAt.length]) {
      found.pathAt.push(at++);
      continue;
    }
    if (!isInPath && verb.pathEndsOptions) return takeRest(grammar, words, found, at, false);
    if (word === '--') return isInPath ? found : takeRest(grammar, words, found, at, true);
    if (word === '--help' || (/^-h(elp)?$/.test(word) && !grammar.flags.has('-h') && !grammar.flags.has(word))) {
      found.isHelp = true;
      at++;
      continue;
    }
    // An alias may be longer or shorter than the path that it stands for.
    const depth = isInPath ? Math.min(found.pathAt.length, verb.path.length - 1) : verb.path.length;
    const uses = flagsIn(grammar, word, depth, !isInPath && at === path.length);
    if (isHandedOn(grammar, found, uses)) {
      found.operands.push({ at: at++, isAfterSeparator: false, isShielded: true, followsUnlisted: false });
      continue;
    }
    if ('message' in uses) return { ...found, problem: uses };
    if (uses.length === 0) {
      if (isInPath) return found;
      if (verb.operandsEndOptions || grammar.operands[found.operands.length]?.slot.endsOptions)
        return takeRest(grammar, words, found, at, false);
      const last = found.unlisted.at(-1);
      const followsUnlisted = last?.at === at - 1 && last.valueFrom === undefined;
      found.operands.push({ at: at++, isAfterSeparator: false, isShielded: false, followsUnlisted });
      continue;
    }
    let next = at + 1;
    for (const { place, ...use } of uses) {
      if (!place) found.unlisted.push({ ...use, at });
      if (!place && isInPath) return found;
      if (found.unlisted.length > MOST_UNLISTED)
        return { ...found, problem: { message: 'Too many flags are unknown.' } };
      const values = place ? takeValues(grammar, words, { ...use, place, at, next }) : [];
      if ('message' in values) return { ...found, problem: values };
      for (const value of values) found.options.push(value);
      next = Math.max(next, (values.at(-1)?.at ?? 0) + 1);
    }
    if (!isInPath && uses.some(({ place }) => place?.slot.endsOptions))
      return takeRest(grammar, words, found, next, false);
    at = next;
  }
  return found;
}

function flagsIn(grammar: Grammar, word: string, depth: number, isFirst: boolean): readonly FlagUse[] | Unreadable {
  const isFlag = word.startsWith('-') || (!/^[a-z]$/i.test(word) && grammar.flags.has(word.split('=', 1)[0] ?? ''));
  if (isFlag) return readFlagWord(grammar, word, depth);
  // Further on, a letter with no dash is an operand like any other.
  return isFirst || grammar.operands.length === 0 ? readBareLetters(grammar, word, depth) : [];
}

// Once a handed command has begun, a parser either passes on a flag that it lacks, or stops with an error.
function isHandedOn({ operands }: Grammar, found: Scan, uses: readonly FlagUse[] | Unreadable): boolean {
  const start = operands.findIndex(({ parameter }) => parameter.runsCommand);
  const hasBegun = start >= 0 && found.operands.length > start && operands.at(-1)?.parameter.multiple === true;
  return hasBegun && !('message' in uses) && uses.length > 0 && uses.every(({ place }) => !place);
}

function takeRest(grammar: Grammar, words: readonly string[], found: Scan, end: number, isSeparator: boolean): Scan {
  const start = isSeparator ? end + 1 : end;
  const isShielded = !isSeparator || grammar.readsSeparator;
  // With no template nothing is known of the parser, but no parser takes a plain word for a flag.
  const isHarmless = !grammar.verb.argv && words.slice(start).every((word) => !word.startsWith('-'));
  if (!isShielded && !isHarmless) {
    const message = 'This command is not known to read "--". Leave it out, or pass the values in "arguments".';
    return { ...found, problem: { message } };
  }
  const divider = isSeparator || grammar.trailing.length === 0 ? end : words.indexOf('--', end);
  for (let at = start; at < words.length; at++) {
    if (at === divider && at > end) continue;
    const isAfterSeparator = isSeparator || (divider > end && at > divider);
    found.operands.push({ at, isAfterSeparator, isShielded, followsUnlisted: false });
  }
  return { ...found, optionsEnd: end };
}
