import { decoderFor, decodeText } from '../../text/decode.js';
import { formatOf, isPlainlyText, looksBinary, textAround } from './binary.js';
import { describeSize } from './text.js';

// Each prefix of a byte order mark: too little to tell the encoding by.
const UNDECIDED = ['', 'ef', 'efbb', 'fe', 'ff'];

/** Turns a stream's bytes into text, wherever its chunks are cut. A stretch of binary data becomes one line about it. */
export class Decoder {
  #start: Buffer = Buffer.alloc(0);
  #decoder: ReturnType<typeof decoderFor> | undefined;
  #format: string | undefined;
  #binaryBytes = 0;

  write(chunk: Uint8Array, encoding?: string): string {
    let bytes: Buffer = Buffer.from(chunk.buffer, chunk.byteOffset, chunk.length);
    if (!this.#decoder) {
      bytes = Buffer.concat([this.#start, bytes]);
      if (bytes.length < 3 && UNDECIDED.includes(bytes.toString('hex'))) {
        this.#start = bytes;
        return '';
      }
      this.#decoder = decoderFor(bytes, { encoding });
      this.#format = formatOf(bytes);
    }
    const text = this.#format ? '' : this.#decoder.decode(bytes, { stream: true });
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
    return this.describeBinary() || (this.#decoder?.decode() ?? decodeText(this.#start));
  }
}
