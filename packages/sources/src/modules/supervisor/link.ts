import type { Readable, Writable } from 'node:stream';
import { setTimeout as delay } from 'node:timers/promises';
import { type Child, type Exit, launchBeside, startProgram } from '@verbport/runner';
import { type Launch, messageOf, setupError } from '@verbport/schema-core';
import { type ChildReply, DESCRIPTORS, type HostRequest } from '../messages.js';
import { readMessages } from '../read-messages.js';

const START_SECONDS = 60;
const LAST_WORDS_MS = 200;
const TAIL_CHARACTERS = 2000;

/** One of our scripts in a supervised child, and the messages to and from it. */
export class ChildLink {
  readonly child: Child;
  /** Settles once it has exited and all that it wrote has been read. */
  readonly gone: Promise<Exit>;
  onReply: (reply: ChildReply) => void = () => {};
  /** Takes what reached its real stdout and stderr. */
  onOutput: (text: string) => void = (text) => this.remember(text);
  /** The end of the output that nobody took, which may say why it died. */
  tail = '';

  constructor(args: readonly string[], launch: Launch) {
    const command = [process.execPath, ...args];
    this.child = startProgram({ command, launch: launchBeside(launch, command), extraStdio: ['pipe', 'pipe'] });
    const { stdout, stderr, exited, process: spawned } = this.child;
    const replies = spawned.stdio[DESCRIPTORS.replies] as Readable;
    readMessages<ChildReply>(replies, (reply) => this.onReply(reply));
    // With its replies closed or garbled it is of no use, even if it lives.
    replies.once('close', () => delay(LAST_WORDS_MS, undefined, { ref: false }).then(this.child.end));
    for (const stream of [stdout, stderr]) stream.setEncoding('utf8').on('data', (text) => this.onOutput(text));
    const closed = new Promise((resolve) => spawned.once('close', resolve));
    this.gone = exited.then(async (exit) => {
      await Promise.race([closed, delay(LAST_WORDS_MS)]);
      return exit;
    });
  }

  send(request: HostRequest): void {
    (this.child.process.stdio[DESCRIPTORS.requests] as Writable).write(`${JSON.stringify(request)}\n`);
  }

  remember(text: string): void {
    this.tail = (this.tail + text).slice(-TAIL_CHARACTERS);
  }

  /** Its first reply of a type. Failing that, it is ended, and a `SetupError` says what became of `activity`. */
  async expect<Type extends ChildReply['type']>(
    type: Type,
    activity: string,
    signal?: AbortSignal,
  ): Promise<Extract<ChildReply, { type: Type }>> {
    const deadline = AbortSignal.timeout(START_SECONDS * 1000);
    const listening = new AbortController();
    try {
      return await new Promise((resolve, reject) => {
        const fail = (message: string): void => reject(setupError('bad_module', `${message}\n${this.tail}`.trim()));
        const stop = (): void => fail(`${activity} was stopped.`);
        this.onReply = (reply) => {
          if (reply.type === type) resolve(reply as Extract<ChildReply, { type: Type }>);
          if (reply.type === 'unusable') fail(reply.message);
        };
        void this.gone.then((exit) => fail(`${activity} ended its process, with ${describeExit(exit)}.`));
        deadline.addEventListener('abort', () => fail(`${activity} took over ${START_SECONDS} s.`), listening);
        signal?.addEventListener('abort', stop, listening);
        if (signal?.aborted) stop();
      });
    } catch (error) {
      await this.child.end();
      throw error;
    } finally {
      listening.abort();
    }
  }
}

/** How a process ended, to follow "with". */
export function describeExit({ exitCode, signal, error }: Exit): string {
  if (signal) return `the signal ${signal}`;
  return exitCode === undefined ? `the error "${messageOf(error)}"` : `exit status ${exitCode}`;
}
