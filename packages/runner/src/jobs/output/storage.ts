import { existsSync, mkdtempSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { watch } from '../../processes/ending/watchdog.js';

/** The limits of a `Storage`. */
export interface StorageOptions {
  readonly maxBytesEach: number;
  readonly maxBytes: number;
  /** Asked to discard something when the total is reached. False if there is nothing left to discard. */
  readonly makeRoom: () => boolean;
}

/** The private folder for long outputs, made when the first one needs it, and the account of the space they take. */
export class Storage {
  readonly options: StorageOptions;
  #folder: { readonly path: string; readonly release: () => void } | undefined;
  #files = 0;
  #bytes = 0;

  constructor(options: StorageOptions) {
    this.options = options;
  }

  newPath(): string {
    // A server may live long enough for the system to clear its temporary files.
    if (!this.#folder || !existsSync(this.#folder.path)) {
      this.#folder?.release();
      const path = mkdtempSync(resolve(tmpdir(), 'verbport-output-'));
      this.#folder = { path, release: watch({ folder: path }) };
    }
    return join(this.#folder.path, `${++this.#files}.txt`);
  }

  /** Reserves space, if there is any or some can be made. */
  claim(bytes: number): boolean {
    while (this.#bytes + bytes > this.options.maxBytes) if (!this.options.makeRoom()) return false;
    this.#bytes += bytes;
    return true;
  }

  free(bytes: number): void {
    this.#bytes -= bytes;
  }

  async close(): Promise<void> {
    const folder = this.#folder;
    this.#folder = undefined;
    // If this fails, the watchdog keeps the leftover and tries again when we exit.
    if (folder) await rm(folder.path, { recursive: true, force: true }).then(folder.release, () => {});
  }
}
