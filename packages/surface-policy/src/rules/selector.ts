import { flagOf, type Parameter, snakeCase } from '@verbport/schema-core';

/** A parsed selector, such as `git *` or `git branch --delete`. */
export interface Selector {
  /** The config key that it stands under, and its text: how a decision cites it. */
  readonly rule: string;
  readonly segments: readonly string[];
  /** It ends in ` *`. */
  readonly coversBelow: boolean;
  readonly flag?: string;
  readonly hasWildcard: boolean;
}

/** Which states of a parameter a flag names. `--no-cache` names only `off`, and a wildcard may name both. */
export interface NamedStates {
  readonly on: boolean;
  readonly off: boolean;
}

/** Parses the selector that stands under a config key. */
export function parseSelector(key: string, text: string): Selector {
  const words = text.normalize().trim().split(/\s+/);
  const flag = words.length > 1 && words.at(-1)?.startsWith('-') ? words.pop() : undefined;
  const coversBelow = words.at(-1) === '*';
  if (coversBelow) words.pop();
  return { rule: `${key}: "${text}"`, segments: words, coversBelow, flag, hasWildcard: text.includes('*') };
}

/** Whether a selector could name a verb at or below this id. */
export function reaches({ segments, coversBelow }: Selector, words: readonly string[]): boolean {
  return (
    (coversBelow || segments.length >= words.length) &&
    segments.slice(0, words.length).every((segment, index) => fitsGlob(segment, composed(words[index] ?? '')))
  );
}

/** Whether a flag names this parameter, in either state. A group's name selects all of its dotted fields. */
export function namesParameter(flag: string, parameter: Parameter): boolean {
  const { on, off } = statesNamedBy(flag, parameter);
  return on || off;
}

/** The states that a flag names. A parameter's own name means on, even where its only flag turns it off. */
export function statesNamedBy(flag: string, parameter: Parameter): NamedStates {
  const { name, offFlag, offAliases = [], flagAliases = [] } = parameter;
  const onFlag = flagOf(parameter);
  const isName = flag.includes('*')
    ? fitsGlob(flag, `--${name.replaceAll('_', '-')}`)
    : flag.startsWith('--') && namesAndGroups(name).some((one) => snakeCase(one) === snakeCase(flag));
  return {
    on: isName || [onFlag ?? [], flagAliases].flat().some((spelling) => fitsGlob(flag, spelling)),
    off: offFlag !== undefined && [offFlag, ...offAliases].some((spelling) => fitsGlob(flag, spelling)),
  };
}

/** A dotted name, and each group that it lies in: `a` and `a.b` for `a.b`. */
export function namesAndGroups(name: string): string[] {
  return name.split('.').map((_, index, fields) => fields.slice(0, index + 1).join('.'));
}

/** Whether a word fits a pattern in which `*` is any text. It never backtracks, since a caller may choose the word. */
export function fitsGlob(pattern: string, word: string): boolean {
  if (!pattern.includes('*')) return pattern === word;
  const [first = '', ...middle] = pattern.split('*');
  const last = middle.pop() ?? '';
  let reached = word.startsWith(first) ? first.length : -1;
  for (const part of middle) {
    const found = reached < 0 ? -1 : word.indexOf(part, reached);
    reached = found < 0 ? -1 : found + part.length;
  }
  return reached >= 0 && reached <= word.length - last.length && word.endsWith(last);
}

/** A word as selectors spell it. An accent may be saved as one character or as two. */
export function composed(word: string): string {
  return /[\u0300-\uffff]/.test(word) ? word.normalize() : word;
}
