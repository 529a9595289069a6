import { Excerpt } from './excerpt.js';
import { BLOCK_BYTES, type Spool } from './spool.js';
import { characterStart } from './text.js';

const MAX_RANGES = 20_000;

/** One stream's share of a spool that holds several, in the order in which they came. */
export class Channel {
  /** What has come since the last report. */
  #fresh = new Excerpt();
  #bytes = 0;
  readonly #ranges: { readonly start: number; end: number }[] = [];
  readonly #spool: Spool;

  constructor(spool: Spool) {
    this.#spool = spool;
  }

  get bytes(): number {
    return this.#bytes;
  }

  /** Whether all of it can be read back apart from the other streams. */
  get isWhole(): boolean {
    return this.#ranges.length < MAX_RANGES && (this.#ranges.at(-1)?.end ?? 0) <= this.#spool.stored;
  }

  append(text: string): void {
    if (text === '') return;
    const bytes = Buffer.byteLength(text);
    const start = this.#spool.size;
    const last = this.#ranges.at(-1);
    if (last?.end === start) last.end += bytes;
    else if (this.#ranges.length < MAX_RANGES) this.#ranges.push({ start, end: start + bytes });
    this.#bytes += bytes;
    this.#spool.append(text, bytes);
    this.#fresh.append(text, bytes);
  }

  /** What has come since this was last asked, and where a byte of that lies in the spool. */
  takeFresh(): { readonly excerpt: Excerpt; readonly offsetOf: (byte: number) => number } {
    const excerpt = this.#fresh;
    const before = this.#bytes - excerpt.bytes;
    this.#fresh = new Excerpt();
    return { excerpt, offsetOf: (byte) => this.#offsetOf(before + byte) };
  }

  /** Its stored text from the start, a block at a time. */
  *blocks(): Generator<string> {
    for (const range of this.#ranges) {
      for (let at = range.start; at < Math.min(range.end, this.#spool.stored); ) {
        // One byte more shows whether the block would end inside a character.
        const bytes = this.#spool.read(at, Math.min(BLOCK_BYTES + 1, range.end - at));
        const length = bytes.length > BLOCK_BYTES ? characterStart(bytes, BLOCK_BYTES) : bytes.length;
        at += length;
        yield bytes.toString('utf8', 0, length);
      }
    }
  }

  #offsetOf(byte: number): number {
    let left = byte;
    for (const { start, end } of this.#ranges) {
      if (left < end - start) return start + left;
      left -= end - start;
    }
    return this.#ranges.at(-1)?.end ?? 0;
  }
}
