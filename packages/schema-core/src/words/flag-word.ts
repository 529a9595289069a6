import { snakeCase } from '../names.js';
import { takesOf } from '../spelling.js';
import { type Grammar, offSpellingsOf, type Place, splitsDashedWords } from './grammar.js';

/** One flag inside a word. */
export interface FlagUse {
  readonly spelling: string;
  /** Absent if the verb has no such flag. */
  readonly place?: Place;
  /** Where its value starts, if the same word holds one. */
  readonly valueFrom?: number;
}

/** Words that cannot be read in just one way. The message says how to write them, and quotes no value. */
export interface Unreadable {
  readonly message: string;
}

/** `-1` or `-0.5`. */
export const NEGATIVE_NUMBER = /^-(\d+(\.\d+)?|\.\d+)$/;

/** The flags that a word holds, after `depth` words of the path. An operand holds none. */
export function readFlagWord(grammar: Grammar, word: string, depth: number): readonly FlagUse[] | Unreadable {
  const { flags } = grammar;
  if (word === '-') return [];
  if (flags.has(word)) return useAll(grammar, depth, [{ spelling: word }]);
  const equals = word.indexOf('=');
  const name = equals < 0 ? word : word.slice(0, equals);
  const valueFrom = equals < 0 ? undefined : equals + 1;
  const isShort = /^-[^-]$/.test(name);
  const spelling = isShort || name === '-' ? undefined : knownAs(grammar, name);
  if (spelling) return useAll(grammar, depth, [{ spelling, valueFrom }]);
  if (!word.startsWith('-')) return [];
  const isDashedValue = ({ slot }: Place): boolean =>
    slot.dashed !== undefined && new RegExp(`^-(?:${slot.dashed})$`).test(word);
  if (grammar.operands.some(isDashedValue)) return [];
  if (flags.get('-')?.some(isDashedValue)) return useAll(grammar, depth, [{ spelling: '-', valueFrom: 1 }]);
  const prefix = [...flags].find(([flag, [place]]) => place && word.startsWith(flag) && isJoinedTo(flag, place, word));
  if (prefix) return useAll(grammar, depth, [{ spelling: prefix[0], valueFrom: prefix[0].length }]);
  if (/^-\d+$/.test(word) && flags.has('-')) return useAll(grammar, depth, [{ spelling: '-', valueFrom: 1 }]);
  if (NEGATIVE_NUMBER.test(word) && !flags.has(word.slice(0, 2))) return [];
  const meant = resembledBy(grammar, name);
  if (meant) return { message: `The program could read ${name} as ${meant}. Write the flag exactly, and in full.` };
  const isCluster = !word.startsWith('--') && (flags.has(word.slice(0, 2)) || !hasLongSingleDash(grammar));
  return isCluster ? readCluster(grammar, word, depth) : [{ spelling: name, valueFrom }];
}

/** The flags of a first word such as the `xzf` of `tar xzf`, for a verb whose letters need no dash. */
export function readBareLetters(grammar: Grammar, word: string, depth: number): readonly FlagUse[] | Unreadable {
  const known = [...word].filter((letter) => /[a-z]/i.test(letter) && grammar.flags.has(letter));
  if (known.length > 0 && known.length < word.length) {
    return { message: 'The program would read a first word with no dash as flags. Give each flag its dash.' };
  }
  const uses = known.map((spelling) => ({ spelling }));
  return useAll(grammar, depth, uses);
}

/** What follows one spelling of an option. */
export function takenAfter(spelling: string, { parameter, slot }: Place): ReturnType<typeof takesOf> {
  return offSpellingsOf(parameter).includes(spelling) ? 'none' : (slot.aliasTakes?.[spelling] ?? takesOf(parameter));
}

/** Whether a parser could take this word for one of the verb's flags, or for the end of them. */
export function spellsFlag(grammar: Grammar, word: string): boolean {
  if (word === '--') return true;
  if (word === '-' || !word.startsWith('-')) return false;
  const [name = ''] = word.split('=', 1);
  return grammar.flags.has(name) || grammar.flags.has(word.slice(0, 2)) || resembledBy(grammar, name) !== undefined;
}

// A long flag with one dash may have its number joined to it, however the help shows it: `-Xmx1g`.
function isJoinedTo(flag: string, place: Place, word: string): boolean {
  const isNumber = /^-[^-]/.test(flag) && /^\d/.test(word.slice(flag.length)) && takenAfter(flag, place) === 'value';
  return flag.length > 2 && (place.slot.join === '' || isNumber);
}

// A parser whose long flags all have one dash takes them with two as well.
function knownAs({ flags }: Grammar, name: string): string | undefined {
  if (flags.has(name)) return name;
  const isDoubled = name.length > 3 && name.startsWith('--') && flags.has(name.slice(1));
  return isDoubled && ![...flags.keys()].some((flag) => flag.startsWith('--')) ? name.slice(1) : undefined;
}

// Many parsers complete an abbreviation, and some take `--dryRun` or `-force` for `--dry-run` or `--force`.
function resembledBy({ flags }: Grammar, name: string): string | undefined {
  if (name.length < 3 || name.length > 200) return undefined;
  const folded = snakeCase(name);
  const isLong = name.startsWith('--');
  return [...flags.keys()].find((flag) => {
    if (flag.length < 3 || !flag.startsWith('-')) return false;
    return flag.startsWith(name) || flag === `-${name}` || (isLong && snakeCase(flag) === folded);
  });
}

function hasLongSingleDash({ flags }: Grammar): boolean {
  return [...flags.keys()].some((flag) => /^-[^-]./.test(flag));
}

function readCluster(grammar: Grammar, word: string, depth: number): readonly FlagUse[] | Unreadable {
  const uses: FlagUse[] = [];
  for (let at = 1; at < word.length; at++) {
    const spelling = `-${word[at]}`;
    const place = spelling === '--' ? undefined : placeOf(grammar, spelling, depth);
    if (place && 'message' in place) return place;
    const rest = word.slice(at + 1);
    const takesRest = place ? takenAfter(spelling, place) !== 'none' : false;
    if (rest === '' || !(takesRest || rest.startsWith('='))) {
      uses.push({ spelling, place });
      continue;
    }
    const skipped = place && takesRest ? joinLength(grammar, place, rest) : 1;
    if (skipped === undefined) {
      return { message: `The program could misread a value that is joined to ${spelling}. Write ${spelling} VALUE.` };
    }
    return [...uses, { spelling, place, valueFrom: at + 1 + skipped }];
  }
  return uses;
}

// Parsers differ on whether the value of `-o=json` is `json` or `=json`.
function joinLength(grammar: Grammar, place: Place, rest: string): number | undefined {
  if (grammar.verb.shortValues === 'none') return undefined;
  const splits = splitsDashedWords(grammar, place);
  // pflag reads the letters after a flag whose value is optional as more flags.
  const mayBeFlags = splits || (grammar.verb.shortValues !== undefined && takesOf(place.parameter) === 'optional');
  if (!rest.startsWith('=')) return mayBeFlags && !/^\d+(\.\d+)?$/.test(rest) ? undefined : 0;
  const { join, variants = [] } = place.slot;
  const dropsEquals = splits || grammar.verb.shortValues || join === '=' || variants.some((one) => one.join === '=');
  if (rest === '=') return dropsEquals ? undefined : 0;
  return dropsEquals ? 1 : undefined;
}

function useAll(grammar: Grammar, depth: number, uses: readonly FlagUse[]): readonly FlagUse[] | Unreadable {
  const placed: FlagUse[] = [];
  for (const use of uses) {
    const place = placeOf(grammar, use.spelling, depth);
    if (place && 'message' in place) return place;
    placed.push({ ...use, place });
  }
  return placed;
}

// One spelling can mean two things on the two sides of a command's name: `git -p log` and `git log -p`.
function placeOf({ flags, verb }: Grammar, spelling: string, depth: number): Place | Unreadable | undefined {
  const all = flags.get(spelling) ?? [];
  const [first] = all;
  if (!first) return undefined;
  const here = all.filter((place) => place.depth === depth);
  const fitting =
    here.length > 0
      ? here
      : all.filter((place) => place.slot.floats || (place.parameter.inherited && place.depth > depth));
  if (fitting.length === 0) {
    const where = first.depth < depth ? `before "${verb.path[first.depth]}"` : `after "${verb.path[first.depth - 1]}"`;
    return { message: `${spelling} goes ${where}.` };
  }
  // An option that a parent shadows is sent behind another flag.
  const [only, rival] =
    fitting.length > 1 ? fitting.filter(({ slot }) => (slot.flag ?? spelling) === spelling) : fitting;
  if (only && !rival) return only;
  const names = fitting.map(({ parameter }) => `"${parameter.name}"`).join(' or ');
  return { message: `${spelling} could set ${names}. Pass the one that you mean in "arguments".` };
}
