import { fstatSync, readSync } from 'node:fs';

/**
 * Makes `process.stdin` read a file without a turn of the event loop. Some parsers, such as oclif's, give up on input
 * that has not ended within 10 ms, and on a busy machine their timer would come first.
 */
export function readInputPromptly(): void {
  const original = Object.getOwnPropertyDescriptor(process, 'stdin');
  if (!original?.get || !fstatSync(0).isFile()) return;
  function get(): NodeJS.ReadStream {
    Object.defineProperty(process, 'stdin', { ...original });
    const { stdin } = process;
    stdin._read = (size) => {
      const bytes = Buffer.allocUnsafe(size);
      const count = readSync(0, bytes);
      stdin.push(count > 0 ? bytes.subarray(0, count) : null);
    };
    return stdin;
  }
  Object.defineProperty(process, 'stdin', { ...original, get });
}
