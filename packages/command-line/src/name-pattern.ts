/** One place in a pattern: a character as it is, a test of one character, or `*`. */
type PatternToken = string | ((character: string) => boolean) | typeof STAR;

const STAR = Symbol('*');
// No file system has a longer name, and the limit keeps the search for a closing bracket short.
const MAX_BRACKET_LENGTH = 1024;
const CLASSES: Readonly<Record<string, RegExp>> = {
  alnum: /[\p{L}\d]/u,
  alpha: /\p{L}/u,
  blank: /[ \t]/,
  cntrl: /\p{Cc}/u,
  digit: /\d/,
  graph: /[^\s\p{Cc}]/u,
  lower: /\p{Ll}/u,
  print: /\P{Cc}/u,
  punct: /[\p{P}\p{S}]/u,
  space: /\s/,
  upper: /\p{Lu}/u,
  word: /[\p{L}\d_]/u,
  xdigit: /[\da-f]/i,
};

/** The part of a glob between two slashes: the name that it spells, or, if it has a wildcard, a test of names. */
export function compileName(pattern: string): string | ((name: string) => boolean) {
  const tokens = tokenize(pattern.match(/\\?./gsu) ?? []);
  if (tokens.every((token) => typeof token === 'string')) return tokens.join('');
  return (name) => (!name.startsWith('.') || tokens[0] === '.') && matches(tokens, [...name]);
}

// A unit is one character, with the backslash that quotes it.
function tokenize(units: readonly string[]): PatternToken[] {
  const tokens: PatternToken[] = [];
  for (let at = 0; at < units.length; at++) {
    const unit = units[at] ?? '';
    const bracket = unit === '[' ? readBracket(units.slice(at + 1, at + MAX_BRACKET_LENGTH)) : undefined;
    if (unit === '*' && tokens.at(-1) === STAR) continue;
    tokens.push(bracket?.test ?? (unit === '*' ? STAR : unit === '?' ? () => true : characterOf(unit)));
    at += bracket?.length ?? 0;
  }
  return tokens;
}

function readBracket(units: readonly string[]): { test: (character: string) => boolean; length: number } | undefined {
  if (!units.includes(']')) return undefined;
  const isNegated = units[0] === '!' || units[0] === '^';
  const members: ((character: string) => boolean)[] = [];
  for (let at = Number(isNegated); at < units.length; at++) {
    const [unit = '', dash, last] = units.slice(at, at + 3);
    if (unit === ']' && members.length > 0) {
      return { test: remembering((character) => members.some((has) => has(character)) !== isNegated), length: at + 1 };
    }
    const name = unit === '[' ? /^\[:([a-z]+):\]/.exec(units.slice(at, at + 12).join(''))?.[1] : undefined;
    const isRange = dash === '-' && last !== undefined && last !== ']';
    const [from, to] = [characterOf(unit), characterOf(isRange ? last : unit)];
    if (name) members.push((character) => Object.hasOwn(CLASSES, name) && CLASSES[name]?.test(character) === true);
    else members.push((character) => character >= from && character <= to);
    at += name ? name.length + 3 : isRange ? 2 : 0;
  }
  return undefined;
}

// A long bracket would otherwise be searched for each character of each name.
function remembering(test: (character: string) => boolean): (character: string) => boolean {
  const answers = new Map<string, boolean>();
  return (character) => {
    if (!answers.has(character)) answers.set(character, test(character));
    return answers.get(character) === true;
  };
}

function characterOf(unit: string): string {
  return unit.length > 1 && unit.startsWith('\\') ? unit.slice(1) : unit;
}

// Only the last `*` is ever tried again, so no pattern can take exponential time, as a regular expression could.
function matches(tokens: readonly PatternToken[], characters: readonly string[]): boolean {
  let [next, star, resumeAt] = [0, -1, 0];
  for (let at = 0; at < characters.length; ) {
    const [token, character = ''] = [tokens[next], characters[at]];
    if (token === STAR) [star, resumeAt] = [next++, at];
    else if (typeof token === 'function' ? token(character) : token === character) [next, at] = [next + 1, at + 1];
    else if (star < 0) return false;
    else [next, at] = [star + 1, ++resumeAt];
  }
  return next + Number(tokens[next] === STAR) === tokens.length;
}
