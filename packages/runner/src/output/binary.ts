const SIGNATURES: readonly (readonly [string, string])[] = [
  ['\x89PNG\r\n', 'a PNG image'],
  ['\xff\xd8\xff', 'a JPEG image'],
  ['\x1f\x8b\x08', 'gzip data'],
  ['PK\x03\x04', 'a zip archive'],
  ['\x28\xb5\x2f\xfd', 'zstd data'],
  ['\xfd7zXZ', 'xz data'],
  ['\x7fELF', 'an executable'],
  ['%PDF-', 'a PDF document'],
];

// biome-ignore lint/suspicious/noControlCharactersInRegex: these are the ones that text has no use for
const UNUSUAL_CONTROL = /[\x00-\x06\x0e-\x1a]/;
// One NUL alone separates the items of a list, so only a run of them counts.
// biome-ignore lint/suspicious/noControlCharactersInRegex: as above, with the mark of an invalid byte
const NOT_TEXT = /[\x01-\x06\x10-\x1a\ufffd]|\x00{2,}/g;
const SAMPLE_CHARACTERS = 4096;

/** What a stream's first bytes say that it is, if they are those of a well-known format. */
export function formatOf(bytes: Buffer): string | undefined {
  const start = bytes.toString('latin1', 0, 8);
  return SIGNATURES.find(([signature]) => start.startsWith(signature))?.[1];
}

/** Whether decoded bytes were not text. Invalid bytes alone are not enough: they may be text in an older encoding. */
export function looksBinary(text: string): boolean {
  const first = text.search(UNUSUAL_CONTROL);
  if (first < 0) return false;
  const start = Math.max(0, first - SAMPLE_CHARACTERS / 4);
  const sample = text.slice(start, start + SAMPLE_CHARACTERS);
  const odd = sample.length - sample.replace(NOT_TEXT, '').length;
  return odd >= 3 && odd > sample.length / 8;
}

/** Whether decoded bytes are surely text, even straight after binary data. */
export function isPlainlyText(text: string): boolean {
  return text.includes('\n') && !text.includes('\ufffd') && !UNUSUAL_CONTROL.test(text);
}
