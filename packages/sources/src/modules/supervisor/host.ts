import type { Exit } from '@verbport/runner';
import type { CallContext } from '@verbport/schema-core';
import type { ChildReply, Loaded, Result, Task } from '../messages.js';
import { type ChildLink, describeExit } from './link.js';
import { ownExit, sharedExit } from './outcomes.js';

/** Where a task's prints and progress go. */
export type TaskListener = Pick<CallContext, 'write' | 'progress'>;

/** A task that a host has been given. */
export interface Started {
  readonly result: Promise<Result>;
  readonly abort: () => void;
  /** Stops waiting for it, and lets the host end once its other tasks have. */
  readonly abandon: () => Promise<void>;
}

interface Running extends TaskListener {
  readonly settle: (result: Result) => void;
  /** No other task has run beside it. */
  isAlone: boolean;
}

const BLOCKED_AFTER_MS = 3000;
const JUST_HEARD_MS = 50;

/** A process that has loaded the module, and runs any number of tasks side by side. */
export class FunctionHost {
  readonly loaded: Loaded;
  /** Settles when its process has ended: with the reason, if we did not end it and no call was there to be told. */
  readonly gone: Promise<string | undefined>;
  hasExited = false;
  /** It takes no more tasks. */
  isRetired = false;
  readonly #link: ChildLink;
  readonly #running = new Map<number, Running>();
  #lastId = 0;
  #heardAt = performance.now();
  #culprit?: number;
  #isLost = false;
  #isEnded = false;
  #ping?: { readonly answered: Promise<boolean>; readonly settle: (isAnswered: boolean) => void };

  constructor(link: ChildLink, loaded: Loaded) {
    this.loaded = loaded;
    this.#link = link;
    link.tail = '';
    link.onReply = (reply) => this.#receive(reply);
    link.onOutput = (text) => this.#route(text);
    link.child.keepAlive(false);
    void link.child.exited.then(() => {
      this.#isLost = !this.isRetired && this.isIdle;
      this.isRetired = true;
      this.hasExited = true;
    });
    this.gone = link.gone.then((exit) => this.#mourn(exit));
  }

  get isIdle(): boolean {
    return this.#running.size === 0;
  }

  /** Whether a task would start now. A task sent to a blocked host could not be taken back. */
  async isResponsive(): Promise<boolean> {
    if (this.isRetired) return false;
    if (this.isIdle && performance.now() - this.#heardAt < JUST_HEARD_MS) return true;
    this.#ping ??= this.#sendPing();
    return (await this.#ping.answered) && !this.isRetired;
  }

  start(task: Task, listener: TaskListener): Started {
    const id = ++this.#lastId;
    const isAlone = this.isIdle;
    for (const other of this.#running.values()) other.isAlone = false;
    const result = new Promise<Result>((settle) => this.#running.set(id, { ...listener, settle, isAlone }));
    this.#link.send({ ...task, id });
    const abandon = async (): Promise<void> => {
      this.#running.delete(id);
      // The other tasks of a blocked host would wait for ever.
      await (this.isIdle || (await this.isResponsive()) ? this.retire() : this.end());
    };
    return { result, abort: () => this.#link.send({ type: 'abort', id }), abandon };
  }

  /** Ends it as soon as it has no task. */
  async retire(): Promise<void> {
    this.isRetired = true;
    if (this.isIdle) await this.end();
  }

  async end(): Promise<void> {
    this.isRetired = true;
    this.#isEnded ||= !this.hasExited;
    this.#link.child.keepAlive(true);
    await this.#link.child.end();
    this.#link.child.keepAlive(false);
  }

  #sendPing(): { answered: Promise<boolean>; settle: (isAnswered: boolean) => void } {
    let settle = (_isAnswered: boolean): void => {};
    const answered = new Promise<boolean>((resolve) => {
      settle = resolve;
    });
    // If this process was the blocked one, the answer is already waiting, and `setImmediate` lets it be read first.
    const timer = setTimeout(() => setImmediate(settle, false), BLOCKED_AFTER_MS);
    this.#link.send({ type: 'ping' });
    return { answered: answered.finally(() => clearTimeout(timer)), settle };
  }

  #receive(reply: ChildReply): void {
    this.#heardAt = performance.now();
    if (reply.type === 'print') this.#running.get(reply.id)?.write('stderr', reply.text);
    else if (reply.type === 'progress') this.#running.get(reply.id)?.progress(reply.text);
    else if (reply.type === 'exiting') this.#culprit = reply.id;
    // What the task's own subprocesses printed comes by another pipe, and is read within this turn.
    else if (reply.type === 'done') setImmediate(() => this.#finish(reply.id, reply));
    else if (reply.type === 'pong') {
      this.#ping?.settle(true);
      this.#ping = undefined;
    }
  }

  // What native code or a crash wrote cannot be traced to a task. It is given to one that has had the process to itself.
  #route(text: string): void {
    const [only] = this.#running.values();
    if (only?.isAlone) only.write('stderr', text);
    else this.#link.remember(text);
  }

  #finish(id: number, result: Result): void {
    this.#running.get(id)?.settle(result);
    this.#running.delete(id);
    if (this.isRetired && this.isIdle) void this.end();
  }

  async #mourn(exit: Exit): Promise<string | undefined> {
    this.#ping?.settle(false);
    await new Promise(setImmediate);
    const { tail } = this.#link;
    const [only] = this.#running.size === 1 ? this.#running.keys() : [];
    const culprit = this.#isEnded ? undefined : (this.#culprit ?? only);
    for (const [id, { write }] of this.#running) {
      if (tail && id === culprit) write('stderr', tail);
      this.#finish(id, { outcome: id === culprit ? ownExit(exit) : sharedExit(exit) });
    }
    return this.#isLost ? `ended between calls, with ${describeExit(exit)}` : undefined;
  }
}
