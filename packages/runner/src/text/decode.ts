const SAMPLE_BYTES = 64;

/** What is known of some bytes before they are read. */
export interface DecodeOptions {
  /** A `TextDecoder` label. A byte order mark overrides it. */
  readonly encoding?: string;
  /** A text file has no use for a NUL, so one in its first character is enough to show UTF-16. */
  readonly isFile?: boolean;
}

/** The decoder for bytes that begin like these. It drops a byte order mark. */
export function decoderFor(start: Uint8Array, options: DecodeOptions = {}): InstanceType<typeof TextDecoder> {
  return new TextDecoder(markedEncoding(start) ?? options.encoding ?? unmarkedUtf16(start, options) ?? 'utf-8');
}

/** Bytes as text: in the encoding of their byte order mark, or else the given one, or else UTF-8. */
export function decodeText(bytes: Uint8Array, encoding?: string): string {
  return decoderFor(bytes, { encoding }).decode(bytes);
}

function markedEncoding([first, second, third]: Uint8Array): string | undefined {
  if (first === 0xff && second === 0xfe) return 'utf-16le';
  if (first === 0xfe && second === 0xff) return 'utf-16be';
  return first === 0xef && second === 0xbb && third === 0xbf ? 'utf-8' : undefined;
}

/** Some Windows tools write UTF-16 with no mark. Latin letters then have a zero byte beside them. */
function unmarkedUtf16(start: Uint8Array, { isFile }: DecodeOptions): string | undefined {
  if (isFile) return start[1] === 0 ? 'utf-16le' : start[0] === 0 ? 'utf-16be' : undefined;
  const sample = start.subarray(0, SAMPLE_BYTES);
  // A few letters with NULs between them are more likely a list, such as `find -print0` gives.
  const isEnough = sample.length >= 16 || (sample.length >= 4 && sample.includes(0x0a));
  const isWide = isEnough && sample.every((byte, index) => (index % 2 === 1 ? byte === 0 : isLetterOrSpace(byte)));
  return isWide ? 'utf-16le' : undefined;
}

function isLetterOrSpace(byte: number): boolean {
  return byte >= 0x20 || byte === 0x09 || byte === 0x0a || byte === 0x0d;
}
