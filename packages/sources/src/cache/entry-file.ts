// An entry is a line with its format and sizes, a head with every verb's names, and then one line for the rest of each
// verb. Starting reads the head alone, so it costs little however many parameters there are.
import { closeSync, fstatSync, readSync, rmSync } from 'node:fs';
import { type Catalog, setupError } from '@verbport/schema-core';
import { type Detail, lazyVerbs, type Outline, splitVerb } from './lazy-verbs.js';
import { openSealed, writeSealed } from './sealed-file.js';
import { areCurrent, type Stamps } from './stamps.js';

const VERSION = 1;
const LABEL_BYTES = 64;

/** A catalog, with what tells whether it still holds. */
export interface CacheEntry {
  readonly adapter: string;
  readonly catalog: Catalog;
  readonly stamps: Stamps;
  /** In milliseconds since 1970. */
  readonly expiresAt?: number;
  /** What a module's host needs. `build` is JSON text, which only the first call pays to parse. */
  readonly module?: { readonly validates: boolean; readonly build: string };
  /** False if a file changed while the source was being read, or if the cache file has been damaged since. */
  readonly isSound?: () => boolean;
}

interface Label {
  readonly version: number;
  readonly headBytes: number;
}

interface EntryHead extends Omit<CacheEntry, 'catalog'> {
  readonly catalog: Omit<Catalog, 'verbs'>;
  readonly outlines: readonly Outline[];
  /** Where each verb's line ends, counted from the end of the head. */
  readonly ends: readonly number[];
}

/** Whether an entry still describes its source. */
export function holds({ stamps, isSound }: CacheEntry): boolean {
  return isSound?.() !== false && areCurrent(stamps);
}

/** Stores an entry in place of any earlier one. */
export function writeEntry(file: string, entry: CacheEntry): void {
  const { verbs, ...catalog } = entry.catalog;
  const halves = verbs.map(splitVerb);
  const details = halves.map(({ detail }) => toLine(detail));
  const ends: number[] = [];
  for (const { length } of details) ends.push((ends.at(-1) ?? 0) + length);
  const head = toLine({ ...entry, catalog, outlines: halves.map(({ outline }) => outline), ends } satisfies EntryHead);
  const label = toLine({ version: VERSION, headBytes: head.length } satisfies Label, LABEL_BYTES);
  writeSealed(file, Buffer.concat([label, head, ...details]));
}

/** Opens an entry, unless it is of another version or no longer wanted. It throws when the file is absent or damaged. */
export function readEntry(
  file: string,
  isWanted: (entry: Omit<CacheEntry, 'catalog'>) => boolean,
): CacheEntry | undefined {
  // It stays open for the verbs to read from, so another server that replaces the file does not disturb this one.
  const descriptor = openSealed(file);
  let entry: CacheEntry | undefined;
  try {
    const { version, headBytes } = readJson<Label>(descriptor, 0, LABEL_BYTES);
    if (version !== VERSION) return undefined;
    const body = LABEL_BYTES + headBytes;
    const { outlines, ends, ...head } = readJson<EntryHead>(descriptor, LABEL_BYTES, body);
    const { size, mtimeMs } = fstatSync(descriptor);
    if (size !== body + (ends.at(-1) ?? 0)) throw new Error('it is not whole');
    if (!isWanted(head)) return undefined;
    let isDamaged = false;
    const isSound = (): boolean => !isDamaged && fstatSync(descriptor).mtimeMs === mtimeMs;
    const verbs = lazyVerbs(outlines, (index) => {
      try {
        return readJson<Detail>(descriptor, body + (ends[index - 1] ?? 0), body + (ends[index] ?? 0));
      } catch {
        isDamaged = true;
        rmSync(file, { force: true });
        throw setupError('cache_damaged', `The cached catalog ${file} is damaged, and was removed. Try again.`);
      }
    });
    entry = { ...head, catalog: { ...head.catalog, verbs }, isSound };
    return entry;
  } finally {
    if (!entry) closeSync(descriptor);
  }
}

function toLine(value: unknown, length = 0): Buffer {
  return Buffer.from(`${JSON.stringify(value).padEnd(length - 1)}\n`);
}

function readJson<Value>(descriptor: number, start: number, end: number): Value {
  const bytes = Buffer.allocUnsafe(end - start);
  return JSON.parse(bytes.toString('utf8', 0, readSync(descriptor, bytes, 0, bytes.length, start)));
}
