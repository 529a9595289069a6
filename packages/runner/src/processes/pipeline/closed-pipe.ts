import { constants } from 'node:os';
import type { Outcome } from '@verbport/schema-core';
import type { Pipe } from './pipe.js';

/** How long a writer that prints nothing keeps its pipe after the reader has gone. */
const CLOSE_AFTER_MS = 200;
const GRACE_MS = 1000;
const GRACE_BYTES = 64 * 1024;

/** A shell's status for a process that a closed pipe ended. */
export const BROKEN_PIPE_STATUS = 128 + (constants.signals.SIGPIPE ?? 13);

/**
 * Ends a stage that writes to a pipe whose reader has gone. Its own end stays open for a moment, since a write that
 * arrives is the only way to tell a program that fails on the closed pipe from one that fails for its own reasons.
 */
export class ClosedPipeWatch {
  readonly #stop: () => void;
  readonly #closers: (() => void)[] = [];
  #timer: NodeJS.Timeout | undefined;
  #firstLostAt: number | undefined;
  #lostBytes = 0;
  #isOver = false;

  constructor(pipe: Pipe | undefined, stop: () => void) {
    this.#stop = stop;
    pipe?.stream.once('close', () => {
      if (!this.#isOver) this.#timer = setTimeout(() => this.#close(), CLOSE_AFTER_MS);
    });
  }

  /** Adds a way to close the writer's own end, after which the system tells it. */
  addCloser(close: () => void): void {
    this.#closers.push(close);
  }

  /** The stage wrote this much to nobody. One that gets no SIGPIPE may finish, if it is nearly done. */
  lose(bytes: number): void {
    this.#firstLostAt ??= performance.now();
    this.#lostBytes += bytes;
    if (this.#closers.length > 0) this.#close();
    else if (this.#lostBytes > GRACE_BYTES || performance.now() - this.#firstLostAt > GRACE_MS) this.#stop();
  }

  /** Ends the watch, and says whether the stage's outcome is down to the closed pipe. */
  finish(outcome: Outcome): boolean {
    this.#isOver = true;
    clearTimeout(this.#timer);
    if (outcome.status === 'ok' || outcome.status === 'refused') return false;
    if (outcome.status === 'unknown') return outcome.code === 'cancelled' && this.#lostBytes > 0;
    const isSignalled = outcome.signal === 'SIGPIPE' || outcome.exitCode === BROKEN_PIPE_STATUS;
    return isSignalled || (this.#closers.length > 0 && this.#lostBytes >= GRACE_BYTES / 16);
  }

  #close(): void {
    for (const close of this.#closers) close();
  }
}
