import { StringDecoder } from 'node:string_decoder';
import { formatOf, isPlainlyText, looksBinary, textAround } from './binary.js';
import { detectEncoding } from './encoding.js';
import { describeSize } from './text.js';

// Each prefix of a byte order mark: too little to tell the encoding by.
const UNDECIDED = ['', 'ef', 'efbb', 'fe', 'ff'];

/** Turns a stream's bytes into text, wherever its chunks are cut. A stretch of binary data becomes one line about it. */
export class Decoder {
  #start: Buffer = Buffer.alloc(0);
  #decode: ((bytes?: Buffer) => string) | undefined;
  #format: string | undefined;
  #binaryBytes = 0;

  write(chunk: Uint8Array): string {
    let bytes: Buffer = Buffer.from(chunk.buffer, chunk.byteOffset, chunk.length);
    if (!this.#decode) {
      bytes = Buffer.concat([this.#start, bytes]);
      if (bytes.length < 3 && UNDECIDED.includes(bytes.toString('hex'))) {
        this.#start = bytes;
        return '';
      }
      this.#decode = decoderFor(bytes);
      this.#format = formatOf(bytes);
    }
    const text = this.#format ? '' : this.#decode(bytes);
    const isBinary = this.#format || (this.#binaryBytes > 0 ? !isPlainlyText(text) : looksBinary(text));
    if (!isBinary) return this.describeBinary() + text;
    const [before, after] = textAround(text);
    const opening = before && this.describeBinary() + before;
    this.#binaryBytes += Math.max(1, bytes.length - Buffer.byteLength(before + after));
    return opening + (after && this.describeBinary() + after);
  }

  /** The line about the binary data that has come since the last such line, if any has. */
  describeBinary(): string {
    if (this.#binaryBytes === 0) return '';
    const what = `${describeSize(this.#binaryBytes)}${this.#format ? `, ${this.#format}` : ''}`;
    this.#binaryBytes = 0;
    return `[Binary data, not shown: ${what}. To keep it, have the program write it to a file.]\n`;
  }

  end(): string {
    return this.describeBinary() || (this.#decode?.() ?? this.#start.toString());
  }
}

/** A function that decodes each next chunk, and gives what is left over when it is called with none. */
function decoderFor(start: Buffer): (bytes?: Buffer) => string {
  const encoding = detectEncoding(start);
  if (encoding !== 'utf-8' || start[0] === 0xef) {
    const decoder = new TextDecoder(encoding);
    return (bytes) => decoder.decode(bytes, { stream: bytes !== undefined });
  }
  // Several times faster than a streaming TextDecoder, but it would keep a byte order mark.
  const decoder = new StringDecoder();
  return (bytes) => (bytes ? decoder.write(bytes) : decoder.end());
}
