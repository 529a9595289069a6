import { Excerpt } from './excerpt.js';
import { BLOCK_BYTES, type Spool } from './spool.js';
import { characterStart } from './text.js';

const MAX_RANGES = 20_000;

/** The part of a stream that no report has given yet. Its bytes are counted from its own start. */
export interface FreshOutput {
  readonly excerpt: Excerpt;
  /** Where one of its bytes lies in the stored output. */
  readonly offsetOf: (byte: number) => number;
  /** As much as is stored of the text between two of its bytes. */
  readonly blocks: (from: number, to: number) => Iterable<string>;
}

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

  /** What has come since this was last asked. */
  takeFresh(): FreshOutput {
    const excerpt = this.#fresh;
    const before = this.#bytes - excerpt.bytes;
    this.#fresh = new Excerpt();
    return {
      excerpt,
      offsetOf: (byte) => this.#offsetOf(before + byte),
      blocks: (from, to) => unlessLost(this.blocks(before + from, before + to)),
    };
  }

  /** Its stored text between two of its bytes, a block at a time. It throws if the file is gone. */
  *blocks(from = 0, to = this.#bytes): Generator<string> {
    let passed = 0;
    for (const range of this.#ranges) {
      const end = Math.min(range.end, range.start + to - passed, this.#spool.stored);
      for (let at = range.start + Math.max(0, from - passed); at < end; ) {
        // One byte more shows whether the block would end inside a character.
        const bytes = this.#spool.read(at, Math.min(BLOCK_BYTES + 1, end - at));
        const length = bytes.length > BLOCK_BYTES ? characterStart(bytes, BLOCK_BYTES) : bytes.length;
        at += length;
        yield bytes.toString('utf8', 0, length);
      }
      passed += range.end - range.start;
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

function* unlessLost(blocks: Iterable<string>): Generator<string> {
  try {
    yield* blocks;
  } catch {
    // The excerpt is in memory, and makes a report by itself.
  }
}
