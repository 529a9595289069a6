import { closeSync, writeSync } from 'node:fs';
import type { Writable } from 'node:stream';
import { openNamelessFile } from '../nameless-file.js';

/** A descriptor that reads these bytes, for the caller to close. It throws if no file can be written. */
export function openBytes(bytes: Uint8Array): number {
  const file = openNamelessFile();
  try {
    // Writing at a position leaves the descriptor's own at the start, where the child will read.
    if (writeSync(file, bytes, 0, bytes.length, 0) < bytes.length) throw new Error('no space is left');
    return file;
  } catch (error) {
    closeSync(file);
    throw error;
  }
}

/** Writes a child's input as fast as it reads, and then closes it. It stops early if the child closes its end. */
export async function feed(stdin: Writable, input: string | AsyncIterable<Uint8Array>): Promise<void> {
  const write = (chunk: Uint8Array | string): Promise<unknown> => new Promise((resolve) => stdin.write(chunk, resolve));
  try {
    if (typeof input === 'string') await write(input);
    else for await (const chunk of input) if (await write(chunk)) break;
  } catch {
    // Whoever made the input has closed it, because the child has ended.
  }
  stdin.destroy();
}
