import { PassThrough } from 'node:stream';

const BUFFER_BYTES = 64 * 1024;

/** The bytes on their way from one stage to the next. */
export class Pipe {
  /** The reader's end. Leaving a loop over it closes the pipe. */
  readonly stream = new PassThrough({ highWaterMark: BUFFER_BYTES }).on('error', () => {});
  #backlog: Promise<void> | undefined;

  /** Whether the reader has gone. */
  get isClosed(): boolean {
    return this.stream.destroyed;
  }

  /** While the reader is behind: a promise that it has caught up, or gone. */
  get backlog(): Promise<void> | undefined {
    if (!this.stream.writableNeedDrain) return undefined;
    this.#backlog ??= new Promise((resolve) => {
      const settle = (): void => {
        this.stream.off('drain', settle).off('close', settle);
        this.#backlog = undefined;
        resolve();
      };
      this.stream.on('drain', settle).on('close', settle);
    });
    return this.#backlog;
  }
}
