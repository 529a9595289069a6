import { closeSync, fstatSync, openSync, readSync } from 'node:fs';

const BLOCK_BYTES = 64 * 1024;
const NEWLINE = 0x0a;

/** A file's lines, last first. It reads only as far back as it is asked to go. */
export function* linesFromEnd(file: string): Generator<string> {
  const descriptor = openSync(file, 'r');
  try {
    // The end of a line whose start lies in a block that is yet to be read.
    let partial: Buffer[] = [];
    const { size } = fstatSync(descriptor);
    for (let position = size; position > 0; position -= BLOCK_BYTES) {
      let block = Buffer.alloc(Math.min(BLOCK_BYTES, position));
      readSync(descriptor, block, 0, block.length, position - block.length);
      if (position === size && block.at(-1) === NEWLINE) block = block.subarray(0, -1);
      for (let at = block.lastIndexOf(NEWLINE); at >= 0; at = block.lastIndexOf(NEWLINE)) {
        yield Buffer.concat([block.subarray(at + 1), ...partial]).toString();
        partial = [];
        block = block.subarray(0, at);
      }
      partial.unshift(block);
    }
    yield Buffer.concat(partial).toString();
  } finally {
    closeSync(descriptor);
  }
}
