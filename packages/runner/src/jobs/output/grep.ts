import { setImmediate as breathe } from 'node:timers/promises';
import { BLOCK_BYTES, type Spool } from './spool.js';
import { characterStart, firstCharacters, lastCharacters } from './text.js';

/** The longest text that can be searched for. It bounds the work on each block. */
export const MAX_NEEDLE_CHARACTERS = 300;

const OVERLAP_BYTES = 4 * MAX_NEEDLE_CHARACTERS;
const CONTEXT_CHARACTERS = 400;

/** Matching lines, each after its byte offset. `next` is where to go on from, if the room ran out. */
export interface Matches {
  readonly lines: readonly string[];
  readonly next?: number;
}

/** Searches stored text a block at a time. The needle is plain text, and matches any case unless it has a capital. */
export async function grep(spool: Spool, needle: string, offset: number, room: number): Promise<Matches> {
  const literal = needle.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
  const pattern = new RegExp(literal, needle === needle.toLowerCase() ? 'gi' : 'g');
  const lines: string[] = [];
  let left = room;
  const size = spool.stored;
  for (let at = offset; at < size; ) {
    const block = readBlock(spool, at);
    let next = block.next;
    for (const hit of hitsIn(block.text, pattern)) {
      const line = `${block.start + hit.start}: ${hit.text}`;
      left -= Buffer.byteLength(line) + 1;
      if (left < 0) return { lines, next: block.start + hit.start };
      lines.push(line);
      next = Math.max(next, block.start + hit.end);
    }
    at = next;
    await breathe();
  }
  return { lines };
}

/** A block of whole lines. Inside a giant line, blocks overlap so that no match falls between two. */
function readBlock(spool: Spool, at: number): { text: string; start: number; next: number } {
  const from = Math.max(0, at - 3);
  const bytes = spool.read(from, BLOCK_BYTES + 1);
  const start = characterStart(bytes, at - from);
  const wholeLines = bytes.length > BLOCK_BYTES ? bytes.lastIndexOf('\n') + 1 : bytes.length;
  const isInGiantLine = bytes.length > BLOCK_BYTES && wholeLines <= at - from;
  const end = isInGiantLine ? characterStart(bytes, BLOCK_BYTES) : wholeLines;
  const next = from + end - (isInGiantLine ? OVERLAP_BYTES : 0);
  return { text: bytes.toString('utf8', start, end), start: from + start, next };
}

/** Each matching line, or the part of a long one around its match, with the bytes that it spans. */
function* hitsIn(text: string, pattern: RegExp): Generator<{ text: string; start: number; end: number }> {
  const ellipsis = (index: number): string => ((text[index] ?? '\n') === '\n' ? '' : '…');
  let from = 0;
  let start = 0;
  let shownUpTo = 0;
  for (const { 0: found, index } of text.matchAll(pattern)) {
    if (index + found.length <= shownUpTo) continue;
    const before = lastCharacters(text.slice(from, index), CONTEXT_CHARACTERS).split('\n').at(-1) ?? '';
    const after = firstCharacters(text.slice(index + found.length), CONTEXT_CHARACTERS).split('\n', 1)[0] ?? '';
    const line = before + found + after;
    start += Buffer.byteLength(text.slice(from, index - before.length));
    from = index - before.length;
    shownUpTo = from + line.length;
    yield { text: ellipsis(from - 1) + line + ellipsis(shownUpTo), start, end: start + Buffer.byteLength(line) };
  }
}
