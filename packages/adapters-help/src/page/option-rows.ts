import { wordsOf } from '../usage/brackets.js';
import type { Row } from './page.js';
import { indentOf } from './plain-text.js';

interface OpenRow {
  readonly term: string;
  readonly indent: number;
  readonly description: string[];
  column: number | undefined;
}

const STARTS_WITH_FLAG = /^\s*--?[\p{L}\p{N}?#:@[<]/u;
const FLAG_WORD = /^(--?[^\s-]|[,|/]$|or$)/;
const MARKED_VALUE = /^[[<{(='"]|^\.{3}/;
const CAPITAL_VALUE = /^[A-Z][A-Z\d_-]*(?![a-z])\S*$/;
// A type or a set of choices in a column of its own, between the flags and the description.
const TYPE_COLUMN =
  /^((?:TEXT|INTEGER|FLOAT|PATH|FILE|FILENAME|DIRECTORY|UUID|BOOLEAN)(?: RANGE(?: \[\S+\])?)?|[A-Z][A-Z_=:/]+(?:\.{3})?|<[^<>]+>(?:\.{3})?|\[[^\s\]]+\|[^\s\]]*\]?)(?: {2,}|$)/;

/** The option rows among some lines. A wrapped line that happens to start with a flag is no row. */
export function readOptionRows(lines: readonly string[]): Row[] {
  const column = commonColumn(lines);
  const rows: OpenRow[] = [];
  let open: OpenRow | undefined;
  for (const line of lines) {
    const indent = indentOf(line);
    if (line === '') open?.description.push('');
    else if (open && continues(open, line)) {
      open.column ??= indent;
      open.description.push(line.trim());
    } else {
      open = STARTS_WITH_FLAG.test(line) ? openRow(line, column) : undefined;
      if (open) rows.push(open);
    }
  }
  return rows.map(({ term, description }) => ({ term, description: description.join('\n').trim() }));
}

function continues(row: OpenRow, line: string): boolean {
  const indent = indentOf(line);
  if (!STARTS_WITH_FLAG.test(line)) return indent > row.indent;
  if (row.column === undefined) return indent > row.indent + 6;
  return indent >= Math.min(row.column, row.indent + 12);
}

function openRow(line: string, column: number | undefined): OpenRow | undefined {
  const indent = indentOf(line);
  const [term, description] = splitRow(line, column);
  const isProse = description !== '' && !/\S {2,}\S/.test(line) && (indent === 0 || column === undefined);
  if (isProse && !(indent > 0 && /^[A-Z:-]/.test(description))) return undefined;
  return {
    term,
    indent,
    description: [description.replace(/^[-:] +/, '')],
    column: description === '' ? undefined : line.length - description.length,
  };
}

function splitRow(line: string, column: number | undefined): [string, string] {
  const cells = line.trim().split(/ {2,}/);
  // Flags may stand in several columns: `--name  -n  TEXT  Who to greet`.
  const flagCells = Math.max(
    1,
    cells.findIndex((cell, index) => index > 0 && !/^--?[\w?#[][^\s]*(,? (--?\w\S*|[A-Z<[]\S*))*$/.test(cell)),
  );
  const headCells = cells.slice(1).every((cell) => /^--?\w\S*$/.test(cell)) ? cells.length : flagCells;
  const head = cells.slice(0, headCells).join(' ');
  const tail = cells.slice(headCells).join('  ');
  const words = wordsOf(head);
  const atColumn = column !== undefined && line[column - 1] === ' ' && line[column] !== ' ' && line.length > column;
  if (tail === '' && atColumn && words.length > 4 && !MARKED_VALUE.test(line.slice(column))) {
    const before = wordsOf(line.slice(0, column));
    if (
      termLength(before, true) === before.length &&
      !/[,=]/.test(before.at(-1) ?? '') &&
      before.length > 1 &&
      !/^-/.test(line.slice(column))
    )
      return [before.join(' '), line.slice(column)];
  }
  const length = termLength(words, tail !== '');
  if (length < words.length)
    return [words.slice(0, length).join(' '), `${words.slice(length).join(' ')} ${tail}`.trim()];
  const type = words.every((word) => FLAG_WORD.test(word) && !word.includes('=')) ? TYPE_COLUMN.exec(tail) : null;
  return type ? [`${head} ${type[1]}`, tail.slice(type[0].length)] : [head, tail];
}

// How many words name the option, where a single space may be all that sets the description apart.
function termLength(words: readonly string[], hasGap: boolean): number {
  if (/^\S+( \S+)?=.*:$/.test(words.join(' '))) return words.length;
  let lastFlag = 0;
  for (const [index, word] of words.entries()) {
    if (FLAG_WORD.test(word)) lastFlag = index;
    else if (!MARKED_VALUE.test(word)) {
      const left = words.slice(index);
      const followsFlag = index === lastFlag + 1 && !/[=<]/.test(words[lastFlag] ?? '');
      const isShort = left.length <= (hasGap ? 3 : 1) || left.every((later) => CAPITAL_VALUE.test(later));
      const isPlainValue = index <= lastFlag + 3 && isShort && !(/^[A-Z][a-z]+$/.test(word) && !hasGap);
      const leadsToFlag = word.endsWith(',') && FLAG_WORD.test(left[1] ?? '');
      const isCapitalValue = followsFlag && CAPITAL_VALUE.test(word) && word.length > 1;
      const isAfterMarked = !followsFlag && /[=<]/.test(words[index - 1] ?? '') && !CAPITAL_VALUE.test(word);
      if (word === '-' || word === ':' || isAfterMarked || !(isPlainValue || leadsToFlag || isCapitalValue))
        return index;
    }
  }
  return words.length;
}

function commonColumn(lines: readonly string[]): number | undefined {
  const counts = new Map<number, number>();
  for (const line of lines) {
    const column = STARTS_WITH_FLAG.test(line) ? /^\s*\S.*? {2,}(?=[^\s-])/.exec(line)?.[0].length : undefined;
    if (column !== undefined) counts.set(column, (counts.get(column) ?? 0) + 1);
  }
  return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0];
}
