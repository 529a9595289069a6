// biome-ignore-all lint/suspicious/noControlCharactersInRegex: control characters are what tells binary data from text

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

/** A control character that text has no use for, or the mark of an invalid byte. */
const SUSPECT = /[\x00-\x06\x10-\x1a\ufffd]/;
// One NUL alone separates the items of a list, so only a run of them counts.
const NOT_TEXT = /[\x01-\x06\x10-\x1a\ufffd]|\x00{2,}/g;
const CONTROL = /[\x00-\x06\x10-\x1a]/;
const SAMPLE_CHARACTERS = 4096;
/** Noise is very unlikely to look like text for this long. */
const CONVINCING_CHARACTERS = 16;

/** What a stream's first bytes say that it is, if they are those of a well-known format. */
export function formatOf(bytes: Buffer): string | undefined {
  const start = bytes.toString('latin1', 0, 8);
  return SIGNATURES.find(([signature]) => start.startsWith(signature))?.[1];
}

/** Whether decoded bytes were not text. Some invalid bytes are not enough: they may be text in an older encoding. */
export function looksBinary(text: string): boolean {
  const first = text.search(SUSPECT);
  if (first < 0) return false;
  const start = Math.max(0, first - SAMPLE_CHARACTERS / 4);
  const sample = text.slice(start, start + SAMPLE_CHARACTERS);
  const odd = sample.length - sample.replace(NOT_TEXT, '').length;
  return CONTROL.test(sample) ? odd >= 3 && odd > sample.length / 8 : odd >= 32 && odd > sample.length * 0.9;
}

/** Whether decoded bytes hold a control character that text has no use for. */
export function hasControlBytes(text: string): boolean {
  return CONTROL.test(text);
}

/** Whether decoded bytes are surely text, even straight after binary data. */
export function isPlainlyText(text: string): boolean {
  return text.includes('\n') && !SUSPECT.test(text);
}

/** The whole lines of text that come before and after the binary data in a chunk, such as headers and a summary. */
export function textAround(text: string): [before: string, after: string] {
  const first = text.search(SUSPECT);
  if (first < 0) return ['', ''];
  let last = text.length - 1;
  while (!SUSPECT.test(text.charAt(last))) last--;
  const before = text.slice(0, text.lastIndexOf('\n', first) + 1);
  const after = text.slice(text.indexOf('\n', last) + 1 || text.length);
  const ifConvincing = (lines: string): string => (lines.length >= CONVINCING_CHARACTERS ? lines : '');
  return [ifConvincing(before), ifConvincing(after)];
}
