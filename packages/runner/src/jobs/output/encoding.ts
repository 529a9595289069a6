/** The encodings that programs print text in. */
export type Encoding = 'utf-8' | 'utf-16le' | 'utf-16be';

const SAMPLE_BYTES = 64;

/** The encoding that a stream's first bytes show: by a byte order mark, or by the zeros between UTF-16's letters. */
export function detectEncoding(bytes: Uint8Array): Encoding {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const sample = bytes.subarray(0, SAMPLE_BYTES);
  // A few letters with NULs between them are more likely a list, such as `find -print0` gives.
  const isEnough = sample.length >= 16 || (sample.length >= 4 && sample.includes(0x0a));
  const isWide = isEnough && sample.every((byte, index) => (index % 2 === 1 ? byte === 0 : isLetterOrSpace(byte)));
  return isWide ? 'utf-16le' : 'utf-8';
}

/** A whole output as text, without its byte order mark. */
export function decodeText(bytes: Uint8Array): string {
  return new TextDecoder(detectEncoding(bytes)).decode(bytes);
}

function isLetterOrSpace(byte: number): boolean {
  return byte >= 0x20 || byte === 0x09 || byte === 0x0a || byte === 0x0d;
}
