import { setImmediate as breathe } from 'node:timers/promises';
import { JsonReader, type Visitor } from './reader.js';

/** What a selection could not find, and the names that it met where it looked. */
export interface SelectionMisses {
  readonly missing: readonly string[];
  readonly present: readonly string[];
}

/** A field, and the part of its path that is still to be matched. An empty `rest` has matched. */
interface WantedField {
  readonly field: string;
  readonly rest: string;
}

interface OpenContainer {
  /** The keys that lead here, each followed by a dot. */
  readonly path: string;
  readonly wanted: readonly WantedField[];
  readonly mode: 'all' | 'some' | 'none';
  readonly closer: string;
  written: number;
  isEmpty?: boolean;
}

const MAX_PRESENT = 200;
const SKIPPED: OpenContainer = { path: '', wanted: [], mode: 'none', closer: '', written: 0 };

/**
 * Copies the named fields of a JSON text of any size, keeping its shape. A path is dotted, goes through lists, and may
 * name an index. Numbers and strings are copied as written, so a 64-bit id survives. Throws a `SyntaxError`.
 */
export async function selectFields(
  blocks: Iterable<string>,
  fields: readonly string[],
  write: (text: string) => void,
): Promise<SelectionMisses> {
  const selector = new FieldSelector(fields);
  const reader = new JsonReader(selector);
  for (const block of blocks) {
    reader.write(block);
    write(selector.takeText());
    await breathe();
  }
  reader.end();
  write(selector.takeText());
  return { missing: fields.filter((field) => !selector.found.has(field)), present: [...selector.present] };
}

class FieldSelector implements Visitor {
  readonly found = new Set<string>();
  readonly present = new Set<string>();
  readonly #top: OpenContainer;
  readonly #frames: OpenContainer[] = [];
  #text = '';

  constructor(fields: readonly string[]) {
    const wanted = fields.flatMap((field) => [...new Set([field, plainPath(field)])].map((rest) => ({ field, rest })));
    this.#top = { path: '', wanted, mode: 'some', closer: '', written: 0 };
  }

  enter(name: string | number | undefined, token: string): void {
    const parent = this.#frames.at(-1) ?? this.#top;
    const frame = parent.mode === 'none' ? SKIPPED : this.#frameOf(parent, name, token);
    this.#frames.push(frame);
    if (frame.mode === 'none') return;
    if (parent.written++ > 0) this.#text += separator(parent, name);
    this.#text += typeof name === 'string' ? `${JSON.stringify(name)}:${token}` : token;
  }

  extend(piece: string): void {
    if (this.#frames.at(-1)?.mode === 'all') this.#text += piece;
  }

  leave(): void {
    const frame = this.#frames.pop() ?? SKIPPED;
    // An empty list cannot show that its elements lack a field.
    if (frame.closer === ']' && frame.isEmpty) for (const { field } of frame.wanted) this.found.add(field);
    this.#text += frame.closer;
  }

  takeText(): string {
    const text = this.#text;
    this.#text = '';
    return text;
  }

  #frameOf(parent: OpenContainer, name: string | number | undefined, token: string): OpenContainer {
    parent.isEmpty = false;
    const isKey = typeof name === 'string';
    if (isKey && parent.wanted.length > 0 && this.present.size < MAX_PRESENT) this.present.add(parent.path + name);
    const matched = name === undefined ? parent.wanted : step(parent.wanted, name);
    for (const { field, rest } of matched) if (rest === '') this.found.add(field);
    const wanted = matched.filter(({ rest }) => rest !== '');
    const closer = token === '{' ? '}' : token === '[' ? ']' : '';
    const isWhole = parent.mode === 'all' || wanted.length < matched.length;
    if (!isWhole && (wanted.length === 0 || (!closer && token !== 'null'))) return SKIPPED;
    const path = isKey && wanted.length > 0 ? `${parent.path}${name}.` : parent.path;
    return { path, wanted, mode: isWhole ? 'all' : 'some', closer, written: 0, isEmpty: true };
  }
}

/** What is still wanted inside a member. A key may itself hold dots, so paths are matched as text. */
function step(wanted: readonly WantedField[], name: string | number): WantedField[] {
  const key = String(name);
  const inside: WantedField[] = [];
  for (const entry of wanted) {
    const { field, rest } = entry;
    const isNamed = rest.startsWith(key) && (rest[key.length] ?? '.') === '.';
    if (isNamed) inside.push({ field, rest: rest.slice(key.length + 1) });
    else if (typeof name === 'number' && !/^\d+(\.|$)/.test(rest)) inside.push(entry);
  }
  return inside;
}

// Each record of a list gets a line of its own, so that a selection can be searched.
function separator(parent: OpenContainer, name: string | number | undefined): string {
  if (name === undefined) return '\n';
  return typeof name === 'number' && parent.mode === 'some' ? ',\n' : ',';
}

/** Accepts the spellings of jq and JSONPath: `.items[].id`, `$.items[*].id`, `items[0]`. */
function plainPath(field: string): string {
  return field
    .replace(/\[\*?\]|\.\*(?=\.)/g, '')
    .replace(/\[(\d+)\]/g, '.$1')
    .replace(/^\$?\./, '');
}
