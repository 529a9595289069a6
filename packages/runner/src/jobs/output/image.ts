/** The most bytes of images that one report carries. */
export const MAX_IMAGE_BYTES = 2 * 2 ** 20;

/** An image that a program printed. */
export interface PrintedImage {
  /** In base64. */
  readonly data: string;
  readonly mimeType: string;
}

const KINDS = [
  { mimeType: 'image/png', start: '\x89PNG\r\n', end: 'IEND' },
  { mimeType: 'image/jpeg', start: '\xff\xd8\xff', end: '\xff\xd9' },
];

/** The images of one stream, each gathered while it may still fit. */
export class ImageCollector {
  readonly images: PrintedImage[] = [];
  #room = MAX_IMAGE_BYTES;
  #chunks: Buffer[] = [];
  #kind: (typeof KINDS)[number] | undefined;

  get isCollecting(): boolean {
    return this.#kind !== undefined;
  }

  /** Starts on an image, if these first bytes are those of one. */
  begin(bytes: Buffer): void {
    this.#kind = KINDS.find(({ start }) => bytes.toString('latin1', 0, start.length) === start);
  }

  add(bytes: Buffer): void {
    if (!this.#kind) return;
    this.#room -= bytes.length;
    this.#chunks.push(Buffer.from(bytes));
    if (this.#room < 0) [this.#kind, this.#chunks] = [undefined, []];
  }

  /** Keeps the image if it is complete, since a model's API rejects a whole request over a broken one. */
  finish(): boolean {
    const [kind, bytes] = [this.#kind, Buffer.concat(this.#chunks)];
    [this.#kind, this.#chunks] = [undefined, []];
    if (!kind || !bytes.subarray(-32).includes(kind.end, 0, 'latin1')) return false;
    this.images.push({ data: bytes.toString('base64'), mimeType: kind.mimeType });
    return true;
  }
}
