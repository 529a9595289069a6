import type { Row } from './page.js';
import { indentOf } from './plain-text.js';

interface OpenNamedRow {
  readonly term: string;
  readonly indent: number;
  /** Where a description on the row's own line starts. */
  readonly column: number | undefined;
  description: string;
}

const ROW = /^(.+?)(?:(?: {2,}(?:- )?| [-:] |(?<=^\S+:) )(.*))?$/;
const NAME = /^ *[\w:.-]+(?:(?:, |\|)[\w:.-]+)*(?: [<[A-Z]\S*)* $/;
const OVERFLOWING_NAME = /^ +[a-z][\w:-]+ (?=[A-Z][a-z])/;

/** The rows of a list of commands or positionals: a name, then a gap, a dash or a new line, then what it is. */
export function readNamedRows(lines: readonly string[]): Row[] {
  const rows: OpenNamedRow[] = [];
  const leads = lines.flatMap((line) => /^ *\S.*? {2,}(?=\S)/.exec(line)?.[0] ?? []);
  for (const line of lines.filter((text) => text !== '')) {
    const [, term = '', description = ''] = crowdedRow(line, leads) ?? ROW.exec(line.trim()) ?? [];
    const row = {
      term,
      description,
      indent: indentOf(line),
      column: description ? line.length - description.length : undefined,
    };
    const last = rows.at(-1);
    if (last && continues(last, row)) last.description += ` ${line.trim()}`;
    else rows.push(row);
  }
  return rows.map(({ term, description }) => ({ term, description: description.trim().replace(/ {2,}/g, ' ') }));
}

// The longest name may leave a single space before the column at which the other descriptions start, or pass it.
function crowdedRow(line: string, leads: readonly string[]): string[] | undefined {
  if (/\S {2,}\S| - |[\]>]$/.test(line)) return undefined;
  const beside = leads.filter((other) => indentOf(other) === indentOf(line));
  const overflowing = OVERFLOWING_NAME.exec(line)?.[0] ?? '';
  const lead =
    beside.find((other) => line.length > other.length && NAME.test(line.slice(0, other.length))) ??
    (beside.some((other) => overflowing.length > other.length) ? overflowing : undefined);
  return lead === undefined ? undefined : [line, line.slice(0, lead.length).trim(), line.slice(lead.length)];
}

function continues(last: OpenNamedRow, line: OpenNamedRow): boolean {
  if (last.column === undefined)
    return line.indent > last.indent + 1 && (line.column === undefined || last.description !== '');
  // Names may be aligned to the right, so a shared column counts for more than the indent.
  return line.column !== last.column && line.indent >= Math.min(last.column, last.indent + 12);
}
