type Row = Readonly<Record<string, string | number | boolean | readonly string[] | undefined>>;

/** Prints one record, a field to a line. */
export function printFields(row: Row): void {
  for (const [name, value] of Object.entries(row)) console.log(`${name}: ${cell(value)}`);
}

/** Prints records as aligned columns under a heading. */
export function printTable(rows: readonly Row[]): void {
  const names = [...new Set(rows.flatMap(Object.keys))];
  const lines = [names, ...rows.map((row) => names.map((name) => cell(row[name])))];
  const widths = names.map((_, column) => lines.reduce((most, line) => Math.max(most, line[column]?.length ?? 0), 0));
  const padded = lines.map((line) => line.map((text, column) => text.padEnd(widths[column] ?? 0)).join('  '));
  console.log(rows.length === 0 ? 'None.' : padded.map((line) => line.trimEnd()).join('\n'));
}

function cell(value: Row[string]): string {
  const text = Array.isArray(value) ? value.join(', ') : String(value ?? '');
  return /\p{Cc}/u.test(text) ? JSON.stringify(text) : text || '-';
}
