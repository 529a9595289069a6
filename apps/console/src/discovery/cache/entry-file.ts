// An entry is a line with its format and sizes, a head with every verb's name and summary, and then one line for each
// verb's parameters. Starting reads the head alone, so it costs little however many parameters there are.
import { closeSync, fstatSync, openSync, readSync, renameSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { type Catalog, setupError, type Verb } from '@verbport/schema-core';
import type { Stamps } from './stamps.js';

const VERSION = 1;
const LABEL_BYTES = 128;

/** A catalog, with what tells whether it still holds. */
export interface Entry {
  readonly adapter: string;
  readonly catalog: Catalog;
  readonly stamps: Stamps;
  /** In milliseconds since 1970. */
  readonly expiresAt?: number;
}

interface Label {
  readonly version: number;
  readonly headBytes: number;
  readonly bodyBytes: number;
  /** The file's modification time is set to this, which shows any later write without reading the whole file. */
  readonly sealedAt: number;
}

type Detail = Pick<Verb, 'parameters' | 'argv'>;
type Outline = Omit<Verb, keyof Detail>;

interface Head extends Omit<Entry, 'catalog'> {
  readonly catalog: Omit<Catalog, 'verbs'>;
  readonly outlines: Outline[];
  readonly detailBytes: readonly number[];
}

/** Replaces an entry in one step, with a file that only its owner can read. */
export function writeEntry(file: string, entry: Entry): void {
  const { verbs, ...catalog } = entry.catalog;
  const details = verbs.map(({ parameters, argv }) => Buffer.from(`${JSON.stringify({ parameters, argv })}\n`));
  const outlines = verbs.map(({ parameters: _parameters, argv: _argv, ...outline }) => outline);
  const head: Head = { ...entry, catalog, outlines, detailBytes: details.map((detail) => detail.length) };
  const headLine = Buffer.from(`${JSON.stringify(head)}\n`);
  const body = Buffer.concat(details);
  const sealedAt = Math.floor(Date.now() / 1000) - 2;
  const label: Label = { version: VERSION, headBytes: headLine.length, bodyBytes: body.length, sealedAt };
  const labelLine = Buffer.from(`${JSON.stringify(label).padEnd(LABEL_BYTES - 1)}\n`);
  const draft = `${file}.${process.pid}.draft`;
  try {
    writeFileSync(draft, Buffer.concat([labelLine, headLine, body]), { mode: 0o600, flag: 'wx' });
    utimesSync(draft, sealedAt, sealedAt);
    renameSync(draft, file);
  } finally {
    rmSync(draft, { force: true });
  }
}

/** Opens an entry, unless it is of another version or no longer wanted. It throws when the file is absent or damaged. */
export function readEntry(file: string, isWanted: (head: Omit<Head, 'outlines'>) => boolean): Entry | undefined {
  // It stays open for the verbs to read from, so another server that replaces the file does not disturb this one.
  const descriptor = openSync(file, 'r');
  let entry: Entry | undefined;
  try {
    const label = readJson<Label>(descriptor, 0, LABEL_BYTES);
    if (label.version !== VERSION) return undefined;
    assertIntact(descriptor, label);
    const head = readJson<Head>(descriptor, LABEL_BYTES, label.headBytes);
    if (!isWanted(head)) return undefined;
    const verbs = attachDetails(head, LABEL_BYTES + label.headBytes, (start, length) => {
      try {
        return readJson<Detail>(descriptor, start, length);
      } catch {
        rmSync(file, { force: true });
        throw setupError('cache_damaged', `The cached catalog ${file} is damaged, and was removed. Start again.`);
      }
    });
    entry = { adapter: head.adapter, stamps: head.stamps, catalog: { ...head.catalog, verbs } };
    return entry;
  } finally {
    if (!entry) closeSync(descriptor);
  }
}

function assertIntact(descriptor: number, label: Label): void {
  const { size, mtimeMs, uid } = fstatSync(descriptor);
  if (uid !== (process.getuid?.() ?? uid)) throw new Error('it belongs to another user');
  if (size !== LABEL_BYTES + label.headBytes + label.bodyBytes || mtimeMs !== label.sealedAt * 1000) {
    throw new Error('it has changed since it was written');
  }
}

function readJson<Value>(descriptor: number, start: number, length: number): Value {
  const bytes = Buffer.allocUnsafe(length);
  return JSON.parse(bytes.toString('utf8', 0, readSync(descriptor, bytes, 0, length, start)));
}

// All verbs share two getters, since a closure for each would cost more than reading the head does.
function attachDetails(head: Head, bodyStart: number, read: (start: number, length: number) => Detail): Verb[] {
  const starts: number[] = [];
  const details: Detail[] = [];
  const positions = new Map<Outline, number>();
  const detailOf = (verb: Outline): Detail => {
    if (positions.size === 0) {
      let start = bodyStart;
      head.outlines.forEach((outline, index) => {
        positions.set(outline, index);
        starts.push(start);
        start += head.detailBytes[index] ?? 0;
      });
    }
    const index = positions.get(verb) ?? -1;
    details[index] ??= read(starts[index] ?? 0, head.detailBytes[index] ?? 0);
    return details[index];
  };
  const [parameters, argv] = (['parameters', 'argv'] as const).map((key) => ({
    enumerable: true,
    get(this: Outline): unknown {
      return detailOf(this)[key];
    },
  })) as [PropertyDescriptor, PropertyDescriptor];
  for (const outline of head.outlines) {
    Object.defineProperty(outline, 'parameters', parameters);
    Object.defineProperty(outline, 'argv', argv);
  }
  return head.outlines as Verb[];
}
