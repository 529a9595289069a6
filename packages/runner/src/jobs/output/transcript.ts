import type { SecretFinder } from '@verbport/schema-core';
import { MaskedStream } from '../../masks/masked-stream.js';
import { Channel } from './channel.js';
import { Decoder } from './decoder.js';
import { ImageCollector, type PrintedImage } from './image.js';
import { RedrawnRows } from './screen.js';
import { Spool } from './spool.js';
import type { Storage } from './storage.js';
import { clip } from './text.js';

/** A stream that a call prints to. */
export type Printed = 'stdout' | 'stderr';

const PRINTED: readonly Printed[] = ['stdout', 'stderr'];
const UNFINISHED_CHARACTERS = 2000;

/** All that one call printed and returned, as clean text. */
export class Transcript {
  readonly spool: Spool;
  readonly channels: Readonly<Record<Printed | 'value', Channel>>;
  /** The encoding that some printed bytes were not valid in. */
  failedEncoding: string | undefined;
  readonly #collector = new ImageCollector();
  readonly #decoders = { stdout: new Decoder(this.#collector), stderr: new Decoder() };
  readonly #screens = { stdout: new RedrawnRows(), stderr: new RedrawnRows() };
  #latest: Printed = 'stdout';
  #masks: Record<Printed, MaskedStream> | undefined;

  constructor(storage: Storage) {
    this.spool = new Spool(storage);
    const channel = (): Channel => new Channel(this.spool);
    this.channels = { value: channel(), stdout: channel(), stderr: channel() };
  }

  /** Keeps these secrets out of all that is written from now on. */
  mask(secrets: SecretFinder): void {
    this.#masks = { stdout: new MaskedStream(secrets), stderr: new MaskedStream(secrets) };
  }

  write(stream: Printed, chunk: Uint8Array | string, encoding?: string): void {
    if (chunk === '') {
      this.#endBytes(stream);
      return;
    }
    // The other stream's held lines came first, and the stored text keeps that order.
    if (stream !== this.#latest) this.#keep(this.#latest, this.#screens[this.#latest].settle());
    this.#latest = stream;
    this.#draw(stream, typeof chunk === 'string' ? chunk : this.#decoders[stream].write(chunk, encoding));
  }

  get images(): readonly PrintedImage[] {
    return this.#collector.images;
  }

  /** The line that was printed last, finished or not. */
  get latestLine(): string | undefined {
    const lines = this.#showOpen(this.#latest, this.#screens[this.#latest].held).split('\n');
    return lines.findLast((line) => line.trim() !== '');
  }

  /** Makes every complete line readable. */
  settle(): void {
    for (const stream of PRINTED) {
      this.#draw(stream, this.#decoders[stream].describeBinary());
      this.#keep(stream, this.#screens[stream].settle());
    }
  }

  /** A stream's last line while it has no line feed. It may yet be redrawn, so it is not stored. */
  unfinished(stream: Printed): string {
    return clip(this.#showOpen(stream, this.#screens[stream].unfinished), UNFINISHED_CHARACTERS);
  }

  /** Stores the rest, and then what the call returned, which is kept exactly. */
  end(returned = ''): void {
    this.settle();
    for (const stream of PRINTED) {
      this.#endBytes(stream);
      this.#keep(stream, this.#screens[stream].end());
      this.channels[stream].append(this.#masks?.[stream].end() ?? '');
    }
    this.channels.value.append(returned);
    this.spool.seal();
  }

  #keep(stream: Printed, text: string): void {
    this.channels[stream].append(this.#masks?.[stream].write(text) ?? text);
  }

  #showOpen(stream: Printed, text: string): string {
    return this.#masks?.[stream].preview(text) ?? text;
  }

  #endBytes(stream: Printed): void {
    this.#draw(stream, this.#decoders[stream].end());
    this.#decoders[stream] = new Decoder(stream === 'stdout' ? this.#collector : undefined);
  }

  #draw(stream: Printed, text: string): void {
    this.failedEncoding ??= this.#decoders[stream].failedEncoding;
    if (text !== '') this.#keep(stream, this.#screens[stream].write(text));
  }
}
