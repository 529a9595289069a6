import type { Json } from '@verbport/schema-core';

/** A file format that can be edited in place. An edit leaves every character that it need not touch. */
export interface Format {
  /** Throws a `SetupError` with the line of a mistake. */
  readonly parse: (text: string, file: string) => unknown;
  /** Sets the value at a path, and makes the objects above it that are missing. */
  readonly set: (text: string, path: readonly string[], value: Json) => string;
  readonly remove: (text: string, path: readonly string[]) => string;
}

/** Puts `insert` in the place of the text from `start` to `end`. */
export function splice(text: string, start: number, end: number, insert = ''): string {
  return text.slice(0, start) + insert + text.slice(end);
}

/** The line ending that a text uses. */
export function lineEnding(text: string): string {
  return /\r\n|\n|\r/.exec(text)?.[0] ?? '\n';
}

/** The indentation of the line that holds this offset. */
export function indentAt(text: string, offset: number): string {
  const start = Math.max(text.lastIndexOf('\n', offset - 1), text.lastIndexOf('\r', offset - 1)) + 1;
  return /^[ \t]*/.exec(text.slice(start, offset))?.[0] ?? '';
}
