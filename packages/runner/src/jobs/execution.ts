import { type CallContext, messageOf, type Outcome, type SecretFinder } from '@verbport/schema-core';
import { maskOutcome, maskText } from '../masks/mask.js';
import { createSecretFinder } from '../masks/secret-finder.js';
import { milliseconds } from '../milliseconds.js';
import { CANCELLED, NEVER_STARTED } from '../processes/child/outcome.js';
import { REPORT_CHARACTERS } from './output/excerpt.js';
import { clip } from './output/text.js';
import type { Transcript } from './output/transcript.js';
import { Progress } from './progress.js';
import type { JobHold, JobRequest } from './types.js';

// Longer than ending a tree takes, and shorter than a client waits for us to exit.
const GIVE_UP_SECONDS = 3;
const MESSAGE_CHARACTERS = 6000;

/** The life of one call: queued, running, and then ended, exactly once. */
export class Execution {
  readonly transcript: Transcript;
  readonly progress = new Progress();
  readonly done: Promise<Outcome>;
  startedAt: number | undefined;
  outcome: Outcome | undefined;
  /** What it is waiting for, while it may not start. */
  hold: JobHold | undefined;
  #run: JobRequest['run'] | undefined;
  readonly #secretValues: JobRequest['secrets'];
  #secrets: SecretFinder | undefined;
  readonly #stop = new AbortController();
  readonly #waiters = new Set<(outcome: Outcome) => void>();

  constructor({ run, secrets }: JobRequest, transcript: Transcript) {
    this.#secretValues = secrets;
    this.#run = run;
    this.transcript = transcript;
    this.done = new Promise((resolve) => this.#waiters.add(resolve));
  }

  /** Resolves once the hold is over. By then the call may have ended. */
  async waitFor(hold: JobHold): Promise<void> {
    const ended = new AbortController();
    this.#waiters.add(() => ended.abort());
    this.hold = hold;
    const failure = await hold
      .until(ended.signal)
      .catch((error): Outcome => ({ status: 'refused', code: 'internal_error', message: messageOf(error) }));
    this.hold = undefined;
    if (failure) this.#finish(failure);
  }

  async start(hasWaited: boolean): Promise<void> {
    const run = this.#run;
    if (!run) return;
    // It holds the call's input, which a kept job has no more use for.
    this.#run = undefined;
    this.startedAt = performance.now();
    try {
      if (this.#secretValues) {
        this.#secrets = await createSecretFinder(this.#secretValues);
        this.transcript.mask(this.#secrets);
      }
      this.#finish(await run(this.#context(), hasWaited));
    } catch (error) {
      this.#finish({ status: 'unknown', code: 'internal_error', message: `The call broke off: ${messageOf(error)}` });
    }
  }

  /** Resolves when the call ends, the time is up or the signal fires, and leaves no timer or listener behind. */
  async wait(seconds: number, signal?: AbortSignal): Promise<void> {
    if (this.outcome || signal?.aborted) return;
    await new Promise<void>((resolve) => {
      const stop = (): void => {
        clearTimeout(timer);
        this.#waiters.delete(stop);
        signal?.removeEventListener('abort', stop);
        resolve();
      };
      const timer = setTimeout(stop, milliseconds(seconds));
      this.#waiters.add(stop);
      signal?.addEventListener('abort', stop);
    });
  }

  /** Resolves once the call has ended, even if its `run` ignores the signal. */
  async cancel(): Promise<void> {
    if (this.startedAt === undefined) this.#finish(NEVER_STARTED);
    if (this.outcome) return;
    this.#stop.abort();
    await this.wait(GIVE_UP_SECONDS);
    this.#finish(CANCELLED);
  }

  #context(): CallContext {
    const latestLine = (): string | undefined => this.transcript.latestLine;
    const secrets = this.#secrets;
    return {
      signal: this.#stop.signal,
      secrets,
      write: (stream, chunk, encoding) => {
        if (this.outcome) return;
        this.transcript.write(stream, chunk, encoding);
        this.progress.update(latestLine);
      },
      progress: (message) => this.progress.update(() => (secrets ? maskText(message, secrets) : message)),
    };
  }

  #finish(outcome: Outcome): void {
    if (this.outcome) return;
    this.#run = undefined;
    this.outcome = this.#store(this.#secrets ? maskOutcome(outcome, this.#secrets) : outcome);
    for (const waiter of this.#waiters) waiter(this.outcome);
  }

  /** Ends the transcript. What is too long for a report moves there from the outcome. */
  #store(outcome: Outcome): Outcome {
    if (outcome.status !== 'ok') {
      if (outcome.message.length > MESSAGE_CHARACTERS) this.transcript.write('stderr', `\n${outcome.message}`);
      this.transcript.end();
      return { ...outcome, message: clip(outcome.message, MESSAGE_CHARACTERS) };
    }
    const { value, ...rest } = outcome;
    const returned = typeof value === 'string' ? value : (JSON.stringify(value) ?? '');
    this.transcript.end(returned);
    return returned.length > REPORT_CHARACTERS ? rest : outcome;
  }
}
