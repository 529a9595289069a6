import { closeSync, writeSync } from 'node:fs';
import { openNamelessFile } from '../nameless-file.js';

/**
 * A descriptor that reads this text, for the caller to close. Node's pipes are sockets, which Linux will not open as
 * `/dev/stdin`, so there the text goes in a nameless file. Elsewhere, or failing that, a pipe.
 */
export function openInput(text: string): number | 'pipe' {
  if (process.platform !== 'linux') return 'pipe';
  let file: number | undefined;
  try {
    file = openNamelessFile();
    // Writing at a position leaves the descriptor's own at the start, where the child will read.
    if (writeSync(file, text, 0) === Buffer.byteLength(text)) return file;
  } catch {
    // A pipe needs no writable folder.
  }
  if (file !== undefined) closeSync(file);
  return 'pipe';
}
