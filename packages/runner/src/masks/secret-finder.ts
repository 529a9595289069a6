import type { SecretFinder, TextRange } from '@verbport/schema-core';
import { loadTokenShapes } from './token-shapes.js';

// Masking less would hide ordinary words and numbers, and show what the secret is by doing so.
const SHORTEST_VALUE = 4;
const SHORTEST_LINE = 8;
const NOT_A_SECRET = /^(true|false|none|null)$/i;

let tokenShapes: ReturnType<typeof loadTokenShapes> | undefined;

/** Finds these values, and tokens of well-known shapes. The rules for those are loaded on first use. */
export async function createSecretFinder(values: readonly string[]): Promise<SecretFinder> {
  tokenShapes ??= loadTokenShapes();
  const findShapes = await tokenShapes;
  const known = values.map((value) => value.trim()).filter((v) => v.length >= SHORTEST_VALUE && !NOT_A_SECRET.test(v));
  const spellings = [...new Set(known.flatMap(spellingsOf))];
  const find = (text: string): TextRange[] =>
    merge([...findShapes(text), ...spellings.flatMap((spelling) => occurrences(text, spelling))]);
  return { find, spellings };
}

/** The forms in which programs print a value. None spans lines, since output is masked a line at a time. */
function spellingsOf(value: string): string[] {
  const lines = value.split(/\s*[\r\n]\s*/);
  const plain = lines.length === 1 ? lines : lines.filter((line) => line.length >= SHORTEST_LINE);
  const bytes = Buffer.from(value);
  return [
    ...plain,
    // On the way to a filter, each byte is read as one character.
    ...plain.flatMap((line) => [Buffer.from(line), Buffer.from(line, 'utf16le')].map((one) => one.toString('latin1'))),
    JSON.stringify(value).slice(1, -1),
    encodeURIComponent(bytes.toString()),
    // Its last letters depend on what follows the value.
    bytes.toString('base64').slice(0, Math.floor((bytes.length * 4) / 3)),
  ];
}

function occurrences(text: string, spelling: string): TextRange[] {
  const ranges: TextRange[] = [];
  for (let at = text.indexOf(spelling); at >= 0; at = text.indexOf(spelling, at + spelling.length)) {
    ranges.push([at, at + spelling.length]);
  }
  return ranges;
}

function merge(ranges: readonly TextRange[]): TextRange[] {
  const merged: [number, number][] = [];
  for (const [start, end] of ranges.toSorted((a, b) => a[0] - b[0])) {
    const last = merged.at(-1);
    if (last && start < last[1]) last[1] = Math.max(last[1], end);
    else merged.push([start, end]);
  }
  return merged;
}
