import { splitOptionRow } from './option-row.js';
import type { Row } from './page.js';
import { indentOf } from './plain-text.js';

interface OpenOptionRow {
  readonly term: string;
  readonly indent: number;
  readonly description: string[];
  /** Where its description starts, once that is known. */
  column: number | undefined;
}

const STARTS_WITH_FLAG = /^\s*(--?[\p{L}\p{N}?#:@[<]|-\.,)/u;
// BSD's spelling with no dash, beside the others: `k, --sort` and `-p, p, --pid`.
const BARE_LETTER = /(?<=^ +(?:-\w, )?)[A-Za-z],(?= +--)|(?<=^ +-\w), [A-Za-z](?= {2})|(?<=^ +)-,(?= -\w)/;

/** The option rows among some lines. A wrapped line that happens to start with a flag is no row. */
export function readOptionRows(written: readonly string[]): Row[] {
  const lines = written.map((line) => line.replace(BARE_LETTER, (letter) => ' '.repeat(letter.length)));
  const column = commonColumn(lines);
  const rows: OpenOptionRow[] = [];
  let open: OpenOptionRow | undefined;
  for (const line of lines) {
    if (line === '') open?.description.push('');
    else if (open && continues(open, line)) {
      open.column ??= indentOf(line);
      open.description.push(line.trim());
    } else {
      open = STARTS_WITH_FLAG.test(line) ? openRow(line, column) : undefined;
      if (open) rows.push(open);
    }
  }
  return rows.map(({ term, description }) => ({ term, description: description.join('\n').trim() }));
}

function continues(row: OpenOptionRow, line: string): boolean {
  const indent = indentOf(line);
  if (!STARTS_WITH_FLAG.test(line)) return indent > row.indent || (row.column !== undefined && indent >= row.column);
  // In a list with no descriptions, long flags stand in a column of their own.
  if (row.column === undefined && splitOptionRow(line, undefined).description === '') return false;
  // Terms may be aligned to the right, so a shared column counts for more than the indent.
  if (descriptionColumn(line) === row.column && row.column !== undefined) return false;
  return row.column === undefined ? indent > row.indent + 6 : indent >= Math.min(row.column, row.indent + 12);
}

function openRow(line: string, column: number | undefined): OpenOptionRow | undefined {
  const indent = indentOf(line);
  const { term, description } = splitOptionRow(line, column);
  const isSetApart = description === '' || /\S( {2,}| (--?|:) )\S/.test(line);
  const isInTable = indent > 0 && (column !== undefined || /^[A-Z]/.test(description));
  if (!isSetApart && !isInTable) return undefined;
  return {
    term,
    indent,
    description: [description],
    column: description === '' ? undefined : line.length - description.length,
  };
}

function commonColumn(lines: readonly string[]): number | undefined {
  const counts = new Map<number, number>();
  for (const line of lines) {
    const column = STARTS_WITH_FLAG.test(line) ? descriptionColumn(line) : undefined;
    if (column !== undefined) counts.set(column, (counts.get(column) ?? 0) + 1);
  }
  return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0];
}

function descriptionColumn(line: string): number | undefined {
  return /^\s*\S.*? {2,}(?=[^\s-])/.exec(line)?.[0].length;
}
