import { readFileSync } from 'node:fs';

/** Shell lines, by the program that each one starts. */
export type LinesByProgram = ReadonlyMap<string, readonly string[]>;

/** Reads a file of shell lines, or a `.jsonl` file whose rows are `{ "program": "git", "words": ["log", "-5"] }`. */
export function readSample(file: string): LinesByProgram {
  const rows = readFileSync(file, 'utf8')
    .split(/\r?\n/)
    .filter((row) => row.trim() !== '' && !row.startsWith('#'));
  const sample = new Map<string, string[]>();
  for (const line of file.endsWith('.jsonl') ? rows.map(lineOf) : rows) {
    const [program = ''] = line.split(' ', 1);
    sample.set(program, [...(sample.get(program) ?? []), line]);
  }
  return sample;
}

/** The shell line that gives exactly these words. */
export function quoted(words: readonly string[]): string {
  return words.map((word) => (/^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`)).join(' ');
}

function lineOf(row: string): string {
  const { program, words } = JSON.parse(row) as { program: string; words: string[] };
  return quoted([program, ...words]);
}
