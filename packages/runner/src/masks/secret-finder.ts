import type { SecretFinder, TextRange } from '@verbport/schema-core';
import { findPrivateKeys } from './private-keys.js';
import { loadTokenShapes } from './token-shapes.js';

// Masking less would hide ordinary words and numbers, and show what the secret is by doing so.
const SHORTEST_VALUE = 4;
const SHORTEST_LINE = 8;
const SHORTEST_BASE64 = 5;
const NOT_A_SECRET = /^(true|false|none|null)$/i;
/** A short word or number turns up inside others by chance, as `test` does in `latest` and `4321` in a hash. */
const COMMON = /^([a-z]{1,7}|\d{1,7})$/i;
const LETTER_OR_DIGIT = /[a-z\d]/i;
// biome-ignore lint/suspicious/noControlCharactersInRegex: colour codes begin with the escape character.
const COLOUR = /\x1b\[[\d;]{0,32}[mK]/g;
const UTF_16_PADDING = /\xff\xfe|\0(?=[^\0]\0)/g;

let tokenShapes: ReturnType<typeof loadTokenShapes> | undefined;

/** Finds these values, and tokens of well-known shapes. The rules for those are loaded on first use. */
export async function createSecretFinder(values: readonly string[]): Promise<SecretFinder> {
  tokenShapes ??= loadTokenShapes();
  const findShapes = await tokenShapes;
  const known = values.map((value) => value.trim()).filter((v) => v.length >= SHORTEST_VALUE && !NOT_A_SECRET.test(v));
  const spellings = [...new Set([...new Set(known)].flatMap(spellingsOf))];
  const find = (text: string): TextRange[] =>
    merge([...findShapes(text), ...findPrivateKeys(text), ...spellings.flatMap((one) => occurrences(text, one))]);
  function findInAnyForm(text: string): TextRange[] {
    const found = text.includes('\x1b') ? findThrough(COLOUR, text, find) : find(text);
    return text.includes('\0') ? merge([...found, ...findThrough(UTF_16_PADDING, text, find)]) : found;
  }
  return { find: findInAnyForm, spellings };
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
    ...[0, 1, 2].map((before) => base64Within(bytes, before)).filter(({ length }) => length >= SHORTEST_BASE64),
  ];
}

/** The letters of base64 that these bytes alone decide, when they follow so many others, as in `user:password`. */
function base64Within(bytes: Buffer, before: number): string {
  const all = Buffer.concat([Buffer.alloc(before), bytes]);
  return all.toString('base64').slice(Math.ceil((before * 4) / 3), Math.floor((all.length * 4) / 3));
}

function occurrences(text: string, spelling: string): TextRange[] {
  const ranges: TextRange[] = [];
  const mustStandAlone = COMMON.test(spelling);
  for (let at = text.indexOf(spelling); at >= 0; at = text.indexOf(spelling, at + spelling.length)) {
    const end = at + spelling.length;
    if (!mustStandAlone || !LETTER_OR_DIGIT.test(text.charAt(at - 1) + text.charAt(end))) ranges.push([at, end]);
  }
  return ranges;
}

// A filter gets the bytes as they were printed, and a secret among them may be broken up, as by `grep --color=always`.
function findThrough(ignored: RegExp, text: string, find: (plain: string) => TextRange[]): TextRange[] {
  const codes = text.matchAll(ignored);
  let code = codes.next().value;
  let skipped = 0;
  function placeOf(plainIndex: number): number {
    for (; code && code.index <= plainIndex + skipped; code = codes.next().value) skipped += code[0].length;
    return plainIndex + skipped;
  }
  return find(text.replace(ignored, '')).map(([start, end]) => [placeOf(start), placeOf(end - 1) + 1]);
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
