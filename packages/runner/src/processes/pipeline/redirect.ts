import { closeSync, constants, createReadStream, fstatSync, openSync } from 'node:fs';
import type { Readable } from 'node:stream';
import type { FileSink } from './stage.js';

const { O_APPEND, O_CREAT, O_NOFOLLOW, O_NONBLOCK, O_RDONLY, O_TRUNC, O_WRONLY } = constants;

/** Opens the file of a `<`. It may throw. */
export function openSource(file: string): Readable {
  return createReadStream(file, { fd: openPlainFile(file, O_RDONLY) }).on('error', () => {});
}

/** Opens the file of a `>` or `>>`, for the caller to close. It may throw. */
export function openSink({ file, append }: FileSink): number {
  return openPlainFile(file, O_WRONLY | O_CREAT | (append ? O_APPEND : O_TRUNC));
}

// A link could lead out of the folder that was allowed, and opening a FIFO would stop the whole server.
function openPlainFile(file: string, flags: number): number {
  const descriptor = openSync(file, flags | O_NOFOLLOW | O_NONBLOCK);
  if (fstatSync(descriptor).isFile()) return descriptor;
  closeSync(descriptor);
  throw new Error(`${file} is not a plain file`);
}
