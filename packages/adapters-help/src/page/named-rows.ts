import type { Row } from './page.js';
import { indentOf } from './plain-text.js';

/** The rows of a list of commands or positionals: a name, then a gap, a dash or a new line, then what it is. */
export function readNamedRows(lines: readonly string[]): Row[] {
  const rows: { term: string; description: string; indent: number; column: number }[] = [];
  for (const line of lines) {
    if (line === '') continue;
    const indent = indentOf(line);
    const last = rows.at(-1);
    const [, term = '', description = ''] = /^(.+?)(?:(?: {2,}(?:- )?| - |(?<=^\S+:) )(.*))?$/.exec(line.trim()) ?? [];
    const isWrapped =
      last && (last.description === '' ? description === '' && indent > last.indent + 1 : indent >= last.column);
    if (last && isWrapped) {
      last.column = Math.min(last.column, indent);
      last.description = `${last.description} ${line.trim()}`.trim();
    } else {
      const column =
        description === '' ? Number.POSITIVE_INFINITY : Math.min(line.length - description.length, indent + 12);
      rows.push({ term, description: description.replace(/ {2,}/g, ' '), indent, column });
    }
  }
  return rows.map(({ term, description }) => ({ term, description }));
}
