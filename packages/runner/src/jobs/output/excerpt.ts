import { firstCharacters, lastCharacters } from './text.js';

/** The most characters that a report may hold. */
export const REPORT_CHARACTERS = 24_000;

/** The two ends of a text, and what lies between them. */
export interface Cut {
  readonly head: string;
  readonly tail: string;
  readonly headBytes: number;
  readonly omittedBytes: number;
}

/** The head and the tail of a text of any length, in bounded memory. */
export class Excerpt {
  /** The whole text, for as long as it would fit in a report. */
  head = '';
  length = 0;
  bytes = 0;
  #tail = '';

  append(text: string, bytes: number): void {
    if (this.length < REPORT_CHARACTERS)
      this.head += detach(firstCharacters(text, REPORT_CHARACTERS - this.length), text);
    this.#tail =
      text.length < REPORT_CHARACTERS ? this.#tail + text : detach(lastCharacters(text, REPORT_CHARACTERS), text);
    // Trimmed only now and then, so that many small writes do not each copy it.
    if (this.#tail.length > 2 * REPORT_CHARACTERS) this.#tail = lastCharacters(this.#tail, REPORT_CHARACTERS);
    this.length += text.length;
    this.bytes += bytes;
  }

  /** Both ends within this many characters, in whole lines unless that would waste much of the room. */
  cut(room: number): Cut {
    const start = firstCharacters(this.head, Math.floor(room / 2));
    const end = lastCharacters(this.#tail, Math.floor(room / 2));
    const lastBreak = start.lastIndexOf('\n');
    const firstBreak = end.indexOf('\n');
    const head = lastBreak > start.length / 2 ? start.slice(0, lastBreak + 1) : start;
    const tail = firstBreak < end.length / 2 ? end.slice(firstBreak + 1) : end;
    const headBytes = Buffer.byteLength(head);
    return { head, tail, headBytes, omittedBytes: this.bytes - headBytes - Buffer.byteLength(tail) };
  }
}

/** In V8 a slice keeps the whole of its string alive, so a slice of a huge one is copied. */
function detach(slice: string, whole: string): string {
  return whole.length > 10 * REPORT_CHARACTERS ? Buffer.from(slice).toString() : slice;
}
