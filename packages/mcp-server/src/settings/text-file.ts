import { isUtf8 } from 'node:buffer';
import { readFileSync } from 'node:fs';
import { messageOf, setupError } from '@verbport/schema-core';

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
};

/** Reads a file as people save it (UTF-8 or UTF-16, a BOM or none, any line ending), or throws a `SetupError`. */
export function readTextFile(path: string): string {
  const bytes = readBytes(path);
  const encoding = detectEncoding(bytes);
  const text = new TextDecoder(encoding).decode(bytes).replace(/\r\n?/g, '\n');
  // Guessing a legacy code page could change a rule's words.
  const badAt = encoding === 'utf-8' && !isUtf8(bytes) ? text.indexOf('\uFFFD') : text.indexOf('\0');
  if (badAt < 0) return text;
  const line = text.slice(0, badAt).split('\n').length;
  throw setupError('bad_encoding', `${path}, line ${line}: this is not UTF-8 or UTF-16 text. Save the file as UTF-8.`);
}

function readBytes(path: string): Buffer {
  try {
    return readFileSync(path);
  } catch (error) {
    const { code = '' } = error as NodeJS.ErrnoException;
    const cause = CAUSES[code] ?? messageOf(error);
    throw setupError(code === 'ENOENT' ? 'missing_file' : 'unreadable_file', `Cannot read ${path}: ${cause}.`);
  }
}

function detectEncoding([first, second]: Buffer): string {
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) return 'utf-16be';
  return 'utf-8';
}
