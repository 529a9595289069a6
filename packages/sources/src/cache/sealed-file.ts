// A sealed file's modification time is a whole second. That shows a later write without the cost of a checksum.
import { closeSync, fstatSync, mkdirSync, openSync, renameSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';

/** Replaces a file in one step, with one that only its owner can read. */
export function writeSealed(file: string, bytes: Uint8Array): void {
  const draft = `${file}.${process.pid}.draft`;
  const sealedAt = Math.floor(Date.now() / 1000);
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  try {
    writeFileSync(draft, bytes, { mode: 0o600, flag: 'wx', flush: true });
    utimesSync(draft, sealedAt, sealedAt);
    renameSync(draft, file);
  } finally {
    rmSync(draft, { force: true });
  }
}

/** Opens a file for reading, and throws unless this user sealed it and nothing has written to it since. */
export function openSealed(file: string): number {
  const descriptor = openSync(file, 'r');
  const { mtimeMs, uid } = fstatSync(descriptor);
  const isOurs = uid === (process.getuid?.() ?? uid);
  if (isOurs && mtimeMs % 1000 === 0) return descriptor;
  closeSync(descriptor);
  throw new Error(isOurs ? 'it has changed since it was written' : 'it belongs to another user');
}
