import { decoderFor, decodeText } from '../../text/decode.js';
import { formatOf, hasControlBytes, isPlainlyText, looksBinary, textAround } from './binary.js';
import { type ImageCollector, MAX_IMAGE_BYTES } from './image.js';
import { describeSize } from './text.js';

// Each prefix of a byte order mark: too little to tell the encoding by.
const UNDECIDED = ['', 'ef', 'efbb', 'fe', 'ff'];
const REPLACEMENT = '\ufffd';

/** Turns a stream's bytes into text, wherever its chunks are cut. A stretch of binary data becomes one line about it. */
export class Decoder {
  #start: Buffer = Buffer.alloc(0);
  #decoder: ReturnType<typeof decoderFor> | undefined;
  #format: string | undefined;
  #binaryBytes = 0;
  readonly #images: ImageCollector | undefined;
  /** The encoding that some bytes of its text were not valid in. */
  failedEncoding: string | undefined;

  constructor(images?: ImageCollector) {
    this.#images = images;
  }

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
      this.#images?.begin(bytes);
    }
    this.#images?.add(bytes);
    const text = this.#format ? '' : this.#decoder.decode(bytes, { stream: true });
    if (text.includes(REPLACEMENT) && !bytes.includes(REPLACEMENT) && !hasControlBytes(text)) {
      this.failedEncoding = this.#decoder.encoding;
    }
    const isBinary = this.#format || (this.#binaryBytes > 0 ? !isPlainlyText(text) : looksBinary(text));
    if (!isBinary) return this.describeBinary() + text;
    const [before, after] = textAround(text);
    const opening = before && this.describeBinary() + before;
    this.#binaryBytes += Math.max(1, bytes.length - Buffer.byteLength(before + after));
    return opening + (after && this.describeBinary() + after);
  }

  /** The line about the binary data that has come since the last such line, if any has. */
  describeBinary(): string {
    if (this.#binaryBytes === 0 || this.#images?.isCollecting) return '';
    const what = `${describeSize(this.#binaryBytes)}${this.#format ? `, ${this.#format}` : ''}`;
    this.#binaryBytes = 0;
    const limit = this.#format?.endsWith('image')
      ? ` A whole image of up to ${MAX_IMAGE_BYTES / 2 ** 20} MiB on stdout is shown.`
      : '';
    return `[Binary data, not shown: ${what}.${limit} To keep it, have the program write it to a file.]\n`;
  }

  end(): string {
    if (this.#images?.finish()) return `[Printed ${this.#format} of ${describeSize(this.#binaryBytes)}.]\n`;
    return this.describeBinary() || (this.#decoder?.decode() ?? decodeText(this.#start));
  }
}
