import { randomUUID } from 'node:crypto';
import { closeSync, openSync, unlinkSync, writeSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/**
 * A descriptor that reads this text, for the caller to close. Node's pipes are sockets, which Linux will not open as
 * `/dev/stdin`, so there the text goes in a private file that has lost its name. Elsewhere, or failing that, a pipe.
 */
export function openInput(text: string): number | 'pipe' {
  if (process.platform !== 'linux') return 'pipe';
  const path = join(tmpdir(), `verbport-input-${randomUUID()}`);
  let file: number | undefined;
  try {
    file = openSync(path, 'wx+', 0o600);
    unlinkSync(path);
    // Writing at a position leaves the descriptor's own at the start, where the child will read.
    if (writeSync(file, text, 0) === Buffer.byteLength(text)) return file;
  } catch {
    // A pipe needs no writable folder.
  }
  if (file !== undefined) closeSync(file);
  return 'pipe';
}
