import type { Spool } from './spool.js';
import { characterStart } from './text.js';

/** A stretch of stored text, from one byte offset up to another. */
export interface OutputPage {
  readonly text: string;
  readonly start: number;
  readonly end: number;
}

/** The page at an offset. It never splits a character, and ends with a whole line unless that would waste much. */
export function readPage(spool: Spool, offset: number, room: number): OutputPage {
  const from = Math.max(0, offset - 3);
  const bytes = spool.read(from, room + 4);
  const start = characterStart(bytes, offset - from);
  const isLast = bytes.length - start <= room;
  const lastBreak = bytes.lastIndexOf('\n', start + room - 1);
  const cut = lastBreak > room / 2 ? lastBreak + 1 : characterStart(bytes, start + room);
  const end = isLast ? bytes.length : cut;
  return { text: bytes.toString('utf8', start, end), start: from + start, end: from + end };
}
