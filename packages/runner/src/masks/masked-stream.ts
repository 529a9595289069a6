import type { SecretFinder } from '@verbport/schema-core';
import { maskRanges } from './mask.js';

/** More than the longest token or private key that the rules know. */
const LONGEST_SHAPE = 12_000;
const KEY_START = /-----BEGIN[A-Z ]*PRIVATE KEY(?![\s\S]{0,12000}?-----END)/;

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

  get isHolding(): boolean {
    return this.#held !== '';
  }

  /** Takes more text, and gives what is safe to show. */
  write(chunk: string): string {
    this.#held += chunk;
    const isLong = this.#held.length > 4 * this.#overlap;
    if (!isLong && !chunk.includes('\n')) return '';
    const text = this.#held;
    const earliest = Math.max(0, text.length - this.#overlap);
    const key = text.slice(earliest).search(KEY_START);
    const end = text.lastIndexOf('\n', key < 0 ? text.length : earliest + key) + 1;
    if (!isLong || end >= earliest) return this.#release(end);
    // Not between the halves of a surrogate pair.
    return this.#release((text.codePointAt(earliest - 1) ?? 0) > 0xffff ? earliest - 1 : earliest);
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
