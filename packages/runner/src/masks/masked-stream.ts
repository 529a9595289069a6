import type { SecretFinder } from '@verbport/schema-core';
import { MASK, maskRanges, maskText } from './mask.js';
import { startOfOpenKey } from './private-keys.js';

/** More than the longest token or private key that the rules know. */
const LONGEST_SHAPE = 12_000;
/** No shape can be told from the start of a token, so a last word of this length is not shown until it has ended. */
const OPEN_WORD_CHARACTERS = 12;

/** Masks text wherever its chunks are cut. It holds back an open line, and a private key that has not ended. */
export class MaskedStream {
  /** Whether it has masked anything. */
  hasMasked = false;
  readonly #secrets: SecretFinder;
  readonly #overlap: number;
  #held = '';

  constructor(secrets: SecretFinder) {
    this.#secrets = secrets;
    this.#overlap = Math.max(LONGEST_SHAPE, ...secrets.spellings.map(({ length }) => length));
  }

  /** Takes more text, and gives what is safe to show. */
  write(chunk: string): string {
    this.#held += chunk;
    const isLong = this.#held.length > 4 * this.#overlap;
    if (!isLong && !chunk.includes('\n')) return '';
    const text = this.#held;
    const earliest = Math.max(0, text.length - this.#overlap);
    const key = startOfOpenKey(text.slice(earliest));
    const end = text.lastIndexOf('\n', key < 0 ? text.length : earliest + key) + 1;
    if (!isLong || end >= earliest) return this.#release(end);
    // Not between the halves of a surrogate pair.
    return this.#release((text.codePointAt(earliest - 1) ?? 0) > 0xffff ? earliest - 1 : earliest);
  }

  /** What is held back and then `rest`, which may go on: masked, and without an end that could start a secret. */
  preview(rest: string): string {
    const text = this.#held + rest;
    const key = startOfOpenKey(text);
    const masked = maskText(key < 0 ? text : text.slice(0, key), this.#secrets);
    if (key >= 0) return `${masked}…`;
    if (masked.endsWith(MASK)) return masked;
    let word = masked.length;
    while (/\S/.test(masked.charAt(word - 1))) word--;
    const starts = this.#secrets.spellings.map((spelling) => startOfOpenSpelling(masked, spelling));
    const end = Math.min(masked.length - word >= OPEN_WORD_CHARACTERS ? word : masked.length, ...starts);
    return end < masked.length ? `${masked.slice(0, end)}…` : masked;
  }

  /** Gives all that was held back. */
  end(): string {
    return this.#release(this.#held.length);
  }

  #release(count: number): string {
    if (count === 0) return '';
    const text = this.#held;
    const ranges = this.#secrets.find(text).filter(([start]) => start < count);
    const end = Math.max(count, ranges.at(-1)?.[1] ?? 0);
    this.#held = text.slice(end);
    this.hasMasked ||= ranges.length > 0;
    return maskRanges(text.slice(0, end), ranges);
  }
}

/** Where the text's end begins to spell this, or the text's length if it does not. */
function startOfOpenSpelling(text: string, spelling: string): number {
  const opening = spelling.slice(0, 2);
  let at = text.indexOf(opening, text.length - spelling.length);
  while (at >= 0 && !spelling.startsWith(text.slice(at))) at = text.indexOf(opening, at + 1);
  return at < 0 ? text.length : at;
}
