import { closeSync, openSync, readSync, writeSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { messageOf } from '@verbport/schema-core';
import type { Storage } from './storage.js';
import { characterStart, describeSize } from './text.js';

// More than any report can show, so an output that is shown whole never touches the disk.
const MEMORY_BYTES = 96 * 1024;

/** How much to read at a time. As text it stays below V8's large objects, which are slow to be collected. */
export const BLOCK_BYTES = 48 * 1024;

// One buffer for every read: searching 500 MB with fresh ones raises the peak of memory by a third.
let block: Buffer | undefined;

/** A growing text that can be read back by byte offset: in memory while it is short, then in a private file. */
export class Spool {
  /** How much was appended. */
  size = 0;
  /** How much of that, from the start, can be read back. */
  stored = 0;
  /** Why no more is being stored. */
  stoppedBy: string | undefined;
  readonly #storage: Storage;
  #memory = '';
  #path: string | undefined;
  #file: number | undefined;
  #claimed = 0;

  constructor(storage: Storage) {
    this.#storage = storage;
  }

  get isOnDisk(): boolean {
    return this.#path !== undefined;
  }

  append(text: string, bytes: number = Buffer.byteLength(text)): void {
    this.size += bytes;
    if (this.stoppedBy) return;
    const { maxBytesEach } = this.#storage.options;
    if (this.size <= maxBytesEach) this.#store(text, bytes);
    else {
      const whole = Buffer.from(text);
      const fitting = characterStart(whole, maxBytesEach - this.stored);
      this.#store(whole.toString('utf8', 0, fitting), fitting);
      this.stoppedBy ??= `a call may store ${describeSize(maxBytesEach)}`;
    }
  }

  /** Up to `BLOCK_BYTES + 1` stored bytes, which hold only until the next read. It throws if the file is gone. */
  read(start: number, length: number): Buffer {
    const end = Math.min(start + length, this.stored);
    if (!this.#path || end <= start) return Buffer.from(this.#memory).subarray(start, end);
    block ??= Buffer.allocUnsafe(BLOCK_BYTES + 1);
    const file = openSync(this.#path, 'r');
    try {
      if (readSync(file, block, 0, end - start, start) < end - start) throw new Error('its file was cut short');
      return block.subarray(0, end - start);
    } finally {
      closeSync(file);
    }
  }

  /** Nothing more will be appended. */
  seal(): void {
    if (this.#file !== undefined) closeSync(this.#file);
    this.#file = undefined;
  }

  discard(): void {
    this.seal();
    this.#storage.free(this.#claimed);
    this.#claimed = 0;
    if (this.#path) void rm(this.#path, { force: true }).catch(() => {});
  }

  #store(text: string, bytes: number): void {
    if (!this.#path && this.stored + bytes <= MEMORY_BYTES) {
      this.#memory += text;
      this.stored += bytes;
    } else if (this.#storage.claim(this.stored + bytes - this.#claimed)) {
      this.#claimed = this.stored + bytes;
      this.#writeToFile(text, bytes);
    } else this.stoppedBy = `all calls together may store ${describeSize(this.#storage.options.maxBytes)}`;
  }

  // Writing at once is the back-pressure: a program cannot print faster than the disk takes it.
  #writeToFile(text: string, bytes: number): void {
    try {
      if (this.#file === undefined) {
        const path = this.#storage.newPath();
        this.#file = openSync(path, 'wx', 0o600);
        writeWhole(this.#file, this.#memory, this.stored);
        this.#path = path;
        this.#memory = '';
      }
      writeWhole(this.#file, text, bytes);
      this.stored += bytes;
    } catch (error) {
      this.stoppedBy = `its temporary file could not be written (${messageOf(error)})`;
    }
  }
}

function writeWhole(file: number, text: string, bytes: number): void {
  if (writeSync(file, text) < bytes) throw new Error('no space is left');
}
