import { openSync, unlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Opens a private file that has already lost its name, so that it goes with its last descriptor. It may throw. */
export function openNamelessFile(): number {
  try {
    return openIn(tmpdir());
  } catch {
    // A container with a read-only disk still has this.
    return openIn('/dev/shm');
  }
}

function openIn(folder: string): number {
  const path = join(folder, `verbport-${process.pid}-${Math.random().toString(36).slice(2)}`);
  const file = openSync(path, 'wx+', 0o600);
  unlinkSync(path);
  return file;
}
