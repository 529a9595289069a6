/** At most this many characters from the start, without half of a surrogate pair. */
export function firstCharacters(text: string, count: number): string {
  return text.slice(0, splitsPair(text, count) ? count - 1 : count);
}

/** At most this many characters from the end, without half of a surrogate pair. */
export function lastCharacters(text: string, count: number): string {
  const start = Math.max(0, text.length - count);
  return text.slice(splitsPair(text, start) ? start + 1 : start);
}

/** The text, or its start and an ellipsis. */
export function clip(text: string, count: number): string {
  return text.length <= count ? text : `${firstCharacters(text, count - 1)}…`;
}

/** Joins the parts that are there, so that each starts on a line of its own. */
export function joinLines(parts: readonly (string | undefined)[]): string {
  return parts.reduce<string>((all, part) => (part ? all + (all && !all.endsWith('\n') ? '\n' : '') + part : all), '');
}

/** An exact size, with a round one beside it when it is large. */
export function describeSize(bytes: number): string {
  return bytes < 1e6 ? `${bytes} bytes` : `${bytes} bytes (${(bytes / 1e6).toFixed(1)} MB)`;
}

/** The start of the UTF-8 character that holds this byte. */
export function characterStart(bytes: Uint8Array, index: number): number {
  let start = index;
  while (start > 0 && ((bytes[start] ?? 0) & 0xc0) === 0x80) start--;
  return start;
}

function splitsPair(text: string, index: number): boolean {
  return index > 0 && (text.codePointAt(index - 1) ?? 0) > 0xffff;
}
