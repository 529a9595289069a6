import { isUtf8 } from 'node:buffer';
import { readFileSync } from 'node:fs';
import { messageOf, setupError } from '@verbport/schema-core';
import { decoderFor } from './decode.js';

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
};

/** A text file as it was saved. */
export interface SavedText {
  readonly bytes: Buffer;
  /** With its own line endings, and without its byte order mark. */
  readonly text: string;
  /** `utf-8`, `utf-16le` or `utf-16be`. */
  readonly encoding: string;
}

/** Reads a file as people save it (UTF-8 or UTF-16, a BOM or none, any line ending), or throws a `SetupError`. */
export function readTextFile(path: string): string {
  return readSavedText(path).text.replace(/\r\n?/g, '\n');
}

/** The same, with what it takes to write the file back in the form that it has. */
export function readSavedText(path: string): SavedText {
  const bytes = readBytes(path);
  const decoder = decoderFor(bytes, { isFile: true });
  const { encoding } = decoder;
  const text = decoder.decode(bytes);
  // Guessing a legacy code page could change a rule's words.
  const badAt = encoding === 'utf-8' && !isUtf8(bytes) ? text.indexOf('\uFFFD') : text.indexOf('\0');
  if (badAt < 0) return { bytes, text, encoding };
  const line = text.slice(0, badAt).split(/\r\n?|\n/).length;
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
