const NEWLINE = 0x0a;
const KEPT_OF_LONG_LINE = 512;

/** Where the lines go. */
export interface LineSink {
  readonly onLine: (line: string) => void;
  /** A line over the limit is not kept: only its two ends are. */
  readonly onTooLong: (head: string, tail: string) => void;
}

/** Splits bytes into lines in bounded memory. */
export function splitLines(maxBytes: number, sink: LineSink): (chunk: Buffer) => void {
  let pieces: Buffer[] = [];
  let length = 0;
  let head: Buffer | undefined;
  const keep = (piece: Buffer): void => {
    pieces.push(piece);
    length += piece.length;
    if (length <= maxBytes) return;
    const whole = Buffer.concat(pieces);
    head ??= Buffer.from(whole.subarray(0, KEPT_OF_LONG_LINE));
    pieces = [Buffer.from(whole.subarray(-KEPT_OF_LONG_LINE))];
  };
  return (chunk) => {
    let start = 0;
    for (let end = chunk.indexOf(NEWLINE); end >= 0; end = chunk.indexOf(NEWLINE, start)) {
      keep(chunk.subarray(start, end));
      const [text, begun] = [Buffer.concat(pieces).toString(), head];
      [pieces, length, head, start] = [[], 0, undefined, end + 1];
      if (begun) sink.onTooLong(begun.toString(), text);
      else if (text.trim() !== '') sink.onLine(text.trim());
    }
    if (start < chunk.length) keep(chunk.subarray(start));
  };
}
