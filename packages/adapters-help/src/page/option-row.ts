import { wordsOf } from '../usage/brackets.js';
import type { Row } from './page.js';

const FLAG_WORD = /^(--?[^\s-]|[,|/]$|or$)/;
const FLAG_CELL = /^--?[\w?#[]\S*(,? (--?\w\S*|[A-Z<[]\S*))*$/;
const MARKED_VALUE = /^[[<{(='"]|^\.{3}|^[;+]$/;
const CAPITAL_VALUE = /^[A-Z][A-Z\d_-]*(?![a-z])\S*$/;
const SET_APART = /^(.+?) +(?:--?|:) +(.*)/;
// A type or a set of choices in a column of its own, between the flags and the description.
const TYPE_COLUMN =
  /^((?:INTEGER|FLOAT) RANGE(?: \[\S+\])?|[A-Z][A-Z_=:/]+(?:\.{3})?|<[^<>]+>(?:\.{3})?|\[[^\s\]]+\|[^\s\]]*\]?)(?: {2,}|$)/;

/** Splits the first line of an option's row. `column` is where its neighbours' descriptions start. */
export function splitOptionRow(line: string, column: number | undefined): Row {
  const [head, tail] = splitAtGap(
    line
      .trim()
      .replace(/(?<=>) = (?=[A-Z])/, '  ')
      .replace(/^(-\S+) '([^']+)'/, '$1 <$2>'),
  );
  const words = wordsOf(head);
  const crowded = tail === '' && words.length > 4 && column !== undefined ? splitAtColumn(line, column) : undefined;
  if (crowded) return crowded;
  const length = termLength(words, tail !== '');
  if (length < words.length) {
    return { term: words.slice(0, length).join(' '), description: `${words.slice(length).join(' ')} ${tail}`.trim() };
  }
  const type = words.every((word) => FLAG_WORD.test(word) && !word.includes('=')) ? TYPE_COLUMN.exec(tail) : null;
  return type
    ? { term: `${head} ${type[1]}`, description: tail.slice(type[0].length) }
    : { term: head, description: tail };
}

// Flags may stand in several columns: `--name  -n  TEXT  Who to greet`.
function splitAtGap(text: string): [string, string] {
  const cells = text.split(/ {2,}/);
  const prose = cells.findIndex((cell, index) => index > 0 && !FLAG_CELL.test(cell));
  const count = prose < 0 ? cells.length : prose;
  const [head, tail] = [cells.slice(0, count).join(' '), cells.slice(count).join('  ')];
  const [, term, description] = SET_APART.exec(head) ?? [];
  return term && wordsOf(term).length <= 3
    ? [term, `${description} ${tail}`.trim()]
    : [head, tail.replace(/^(--?|:) +/, '')];
}

// A term that just fits leaves one space before the column.
function splitAtColumn(line: string, column: number): Row | undefined {
  const [before, description] = [wordsOf(line.slice(0, column)), line.slice(column)];
  const startsWord = line[column - 1] === ' ' && /^[\p{L}\p{N}]/u.test(description);
  const isWhole = before.length > 1 && termLength(before, true) === before.length && !/[,=]/.test(before.at(-1) ?? '');
  return startsWord && isWhole ? { term: before.join(' '), description } : undefined;
}

// How many words name the option, where a single space may be all that sets the description apart.
function termLength(words: readonly string[], hasGap: boolean): number {
  if (/^\S+( \S+)?=.*:$/.test(words.join(' '))) return words.length;
  const end = words.findIndex(
    (word, index) => !FLAG_WORD.test(word) && !MARKED_VALUE.test(word) && !isBareValue(words, index, hasGap),
  );
  return end < 0 ? words.length : end;
}

function isBareValue(words: readonly string[], index: number, hasGap: boolean): boolean {
  const [word = '', next = ''] = words.slice(index);
  const before = words[index - 1] ?? '';
  const distance = index - words.slice(0, index).findLastIndex((earlier) => FLAG_WORD.test(earlier));
  if (/[=<]/.test(before) && !CAPITAL_VALUE.test(word)) return false;
  if (word.endsWith(',') && FLAG_WORD.test(next)) return true;
  if (distance === 1 && word.length > 1 && CAPITAL_VALUE.test(word) && !/[=<]/.test(before)) return true;
  const left = words.slice(index);
  const isAllThatIsLeft =
    left.length <= (hasGap ? 3 : 1) ||
    left.every((later) => [CAPITAL_VALUE, MARKED_VALUE, FLAG_WORD].some((kind) => kind.test(later)));
  return distance <= 3 && isAllThatIsLeft && (hasGap || !/^[A-Z][a-z]+$/.test(word));
}
