import { flagOf, type Parameter, snakeCase } from '@verbport/schema-core';
import type { Entry } from '../entry.js';

/** A parsed selector, such as `git *` or `git branch --delete`. */
export interface Selector {
  /** The config key that it stands under, and its text: how a decision cites it. */
  readonly rule: string;
  readonly segments: readonly (string | RegExp)[];
  /** It ends in ` *`. */
  readonly coversBelow: boolean;
  readonly flag?: string;
  readonly hasWildcard: boolean;
}

/** Parses the selector that stands under a config key. */
export function parseSelector(key: string, text: string): Selector {
  const words = text.normalize().trim().split(/\s+/);
  const flag = words.length > 1 && words.at(-1)?.startsWith('-') ? words.pop() : undefined;
  const coversBelow = words.at(-1) === '*';
  if (coversBelow) words.pop();
  return {
    rule: `${key}: "${text}"`,
    segments: words.map((word) => (word.includes('*') ? globPattern(word) : word)),
    coversBelow,
    flag,
    hasWildcard: text.includes('*'),
  };
}

/** Whether a selector names this verb, whatever flag follows. */
export function selectsVerb(selector: Selector, entry: Entry): boolean {
  const { segments, coversBelow } = selector;
  const length = entry.verb.path.length + 1;
  return (
    (coversBelow ? length >= segments.length : length === segments.length) &&
    segments.every((segment, index) => fits(segment, index === 0 ? entry.source : entry.verb.path[index - 1]))
  );
}

/** Whether a selector could name a verb at or below this id. */
export function reaches(selector: Selector, words: readonly string[]): boolean {
  const { segments, coversBelow } = selector;
  return (
    (coversBelow || segments.length >= words.length) &&
    segments.slice(0, words.length).every((segment, index) => fits(segment, words[index]))
  );
}

function selectsParameter({ flag }: Selector, parameter: Parameter): boolean {
  if (flag === undefined) return false;
  const spellings = [flagOf(parameter) ?? [], parameter.offFlag ?? [], parameter.flagAliases ?? []].flat();
  if (spellings.some((spelling) => fitsFlag(flag, spelling))) return true;
  if (flag.includes('*')) return fitsFlag(flag, `--${parameter.name.replaceAll('_', '-')}`);
  return flag.startsWith('--') && snakeCase(flag) === snakeCase(parameter.name);
}

/** Whether a selector's flag, such as `--force` or `--force*`, names this one. */
export function fitsFlag(pattern: string, flag: string): boolean {
  return pattern.includes('*') ? globPattern(pattern).test(flag) : pattern === flag;
}

/** Whether a selector names this parameter of this verb. A group's name selects all of its dotted fields. */
export function selects(selector: Selector, entry: Entry, parameter: Parameter): boolean {
  if (selector.flag === undefined || !selectsVerb(selector, entry)) return false;
  const fields = parameter.name.split('.');
  const groups = fields.slice(1).map((_, index) => `--${fields.slice(0, index + 1).join('.')}`);
  return (
    selectsParameter(selector, parameter) || groups.some((group) => snakeCase(group) === snakeCase(selector.flag ?? ''))
  );
}

function fits(segment: string | RegExp, word = ''): boolean {
  // An accent may be saved as one character or as two.
  const composed = /[\u0300-\uffff]/.test(word) ? word.normalize() : word;
  return typeof segment === 'string' ? segment === composed : segment.test(composed);
}

function globPattern(word: string): RegExp {
  return new RegExp(`^${word.replace(/[.+?^${}()|[\]\\]/g, '\\$&').replaceAll('*', '.*')}$`);
}
