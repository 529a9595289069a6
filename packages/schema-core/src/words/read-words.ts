import type { JsonObject, Parameter, Verb } from '../catalog.js';
import type { Fault, Faults } from '../fault.js';
import { asksHelpCommand, type Candidate, candidatesFor, firstVerbOf } from './find-verb.js';
import { type Grammar, grammarOf, spellingsOf } from './grammar.js';
import { assignOperands } from './operands.js';
import { type Scan, scan } from './scan.js';
import { gatherInput } from './typed-values.js';
import { unknownFlag } from './unknown-flag.js';

/** What the words after a program's name mean. */
export interface Reading {
  readonly ok: true;
  /** One of the verbs that were passed in. */
  readonly verb: Verb;
  /** For `parseInput(asTyped(verb), input)`. An option that was given twice has a list. */
  readonly input: JsonObject;
  /** Where each value stands. It belongs to a parameter, or perhaps to an unlisted flag. */
  readonly values: readonly {
    readonly parameter?: string;
    readonly unlisted?: string;
    readonly at: number;
    readonly from: number;
  }[];
  /** The flags that the verb lacks, under `allowsUnlisted`. */
  readonly unlisted: readonly string[];
  /** The index of each word of the path. */
  readonly pathAt: readonly number[];
  /** The index of the first word at which the parser no longer looks for options. */
  readonly optionsEnd: number;
}

/** Words that cannot be run. With no `verb`, they select none. */
export interface Misreading extends Faults {
  readonly verb?: Verb;
  /** They ask for the verb's help. */
  readonly isHelp?: boolean;
}

/** Options of `readWords`. */
export interface ReadWordsOptions {
  /** The verb to read by, where a policy corrects the catalog's. */
  readonly corrected?: (verb: Verb) => Verb;
  /** The parameters that a message may suggest. */
  readonly offered?: (verb: Verb) => readonly Parameter[];
  /** Reads on past a flag that the verb lacks, and lists it. */
  readonly allowsUnlisted?: boolean;
}

interface Attempt extends Candidate {
  readonly grammar: Grammar;
  readonly found: Scan;
}

const MOST_SIBLINGS_ASKED = 8;
const NO_COMMAND: Misreading = { ok: false, faults: [{ message: 'The words name no command.' }] };
// The words are read once for each.
const MOST_CANDIDATES = 32;

/** The inverse of `buildArgv`. It accepts words only where the program's parser can have no other reading of them. */
export function readWords(
  verbs: readonly Verb[],
  words: readonly string[],
  options: ReadWordsOptions = {},
): Reading | Misreading {
  if (asksHelpCommand(verbs, words)) return readWords(verbs, [...words.slice(1), '--help'], options);
  const attempt = choose(candidatesFor(verbs, words), words, options);
  if ('ok' in attempt) return attempt;
  const { verb, grammar, found, branches, path } = attempt;
  const refuse = (...faults: Fault[]): Misreading => ({ ok: false, verb, faults });
  if (namesUnknownCommand(attempt, words)) return NO_COMMAND;
  if (found.isHelp) return { ...refuse({ message: 'It asks for help.' }), isHelp: true };
  const [unknown] = found.unlisted;
  if (unknown && (!options.allowsUnlisted || found.pathAt.length < path.length)) {
    return refuse({ message: unknownFlag(unknown.spelling, options.offered?.(verb) ?? verb.parameters) });
  }
  const problem = found.problem ?? findEarlyFlag(attempt) ?? findLateOperand(found);
  if (problem) return refuse(problem);
  if (words.some((word) => /[\0\p{Surrogate}]/u.test(word))) {
    return refuse({ message: 'A command line cannot carry a NUL or half of a surrogate pair.' });
  }
  const first = words[found.operands[0]?.at ?? -1];
  if (first !== undefined && branches.at(-1)?.children.has(first)) {
    return refuse({
      message: `The program could run its subcommand "${first}". If you mean that, write it before the flags.`,
    });
  }
  const operands = assignOperands(grammar, words, found.operands);
  if ('message' in operands) return refuse(operands);
  const given = [...found.options, ...operands];
  const { input, faults } = gatherInput(grammar, given);
  if (faults.length > 0) return refuse(...faults);
  const values = [
    ...given.flatMap(({ place, value, at, from }) =>
      typeof value === 'string' ? { parameter: place.parameter.name, at, from } : [],
    ),
    ...found.unlisted.flatMap(({ spelling: unlisted, at, valueFrom }) => {
      const isFollowed = found.operands.some((operand) => operand.at === at + 1 && operand.followsUnlisted);
      return valueFrom === undefined && !isFollowed
        ? []
        : { unlisted, at: at + Number(isFollowed), from: valueFrom ?? 0 };
    }),
  ];
  const unlisted = [...new Set(found.unlisted.map(({ spelling }) => spelling))];
  return { ok: true, verb, input, values, unlisted, pathAt: found.pathAt, optionsEnd: found.optionsEnd };
}

// The deepest verb whose own options leave its path standing. Failing that, the one that says what is wrong.
function choose(
  candidates: readonly Candidate[],
  words: readonly string[],
  options: ReadWordsOptions,
): Attempt | Misreading {
  if (candidates.length > MOST_CANDIDATES) {
    const message = 'Too many of the words could be the command. Write the command before its flags.';
    return { ok: false, verb: candidates[0]?.verb, faults: [{ message }] };
  }
  let chosen: Attempt | undefined;
  let stopped: Attempt | undefined;
  for (const candidate of candidates) {
    const { verb, path } = candidate;
    if (chosen && path.every((word, index) => word === chosen?.path[index])) continue;
    const grammar = grammarOf(options.corrected?.(verb) ?? verb);
    const attempt = { ...candidate, grammar, found: scan(grammar, path, words) };
    const { pathAt, problem, unlisted } = attempt.found;
    if (pathAt.length < path.length) stopped ??= problem || unlisted.length > 0 ? attempt : undefined;
    else if (!chosen) chosen = attempt;
    else {
      const message = `The words could select "${chosen.path.join(' ')}" or "${path.join(' ')}". Write the command before its flags.`;
      return { ok: false, verb: chosen.verb, faults: [{ message }] };
    }
  }
  const isUnread = !chosen || chosen.found.problem || chosen.found.unlisted.length > 0;
  const isDeeper = (stopped?.path.length ?? 0) > (chosen?.path.length ?? -1);
  return (isUnread && isDeeper ? stopped : undefined) ?? chosen ?? NO_COMMAND;
}

// A word after a group that takes no operands is a command that we do not know.
function namesUnknownCommand({ grammar, found, branches }: Attempt, words: readonly string[]): boolean {
  const first = found.operands.find(({ followsUnlisted }) => !followsUnlisted);
  const children = branches.at(-1)?.children;
  if (!first || !children?.size || grammar.operands.length + grammar.trailing.length > 0) return false;
  return !found.operands.some(({ at }) => at <= first.at && children.has(words[at] ?? ''));
}

// An inherited option may stand early, but not before the command that declares it: the parser would not know it there.
function findEarlyFlag({ found, branches, path }: Attempt): Fault | undefined {
  for (const { place, at } of found.options) {
    const depth = found.pathAt.findIndex((pathWord) => pathWord > at);
    if (depth < 0 || depth === place.depth) continue;
    const others = [...(branches[depth]?.children.values() ?? [])].filter((other) => other !== branches[depth + 1]);
    const [spelling = ''] = spellingsOf(place);
    const isShared = others.slice(0, MOST_SIBLINGS_ASKED).some((other) => {
      const sibling = firstVerbOf(other);
      return sibling !== undefined && grammarOf(sibling).flags.has(spelling);
    });
    if (others.length > 0 && !isShared) return { message: `${spelling} goes after "${path.at(-1)}".` };
  }
  return undefined;
}

function findLateOperand({ options, operands }: Scan): Fault | undefined {
  const list = options.find(({ place }) => place.slot.takesNext === 'later');
  if (!list || operands.every(({ at, isShielded }) => isShielded || at < list.at)) return undefined;
  const flag = list.place.parameter.flag;
  return {
    message: `${flag} could take a later operand as one more value. Put operands first, and repeat ${flag} for each value.`,
  };
}
