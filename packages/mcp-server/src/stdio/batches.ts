import type { RequestId } from '@modelcontextprotocol/server';

interface Batch {
  readonly awaited: Set<unknown>;
  readonly answers: object[];
}

/** Gathers the answers to JSON-RPC batches, which revision 2025-03-26 allows, since each must go back as one array. */
export class Batches {
  readonly #open = new Set<Batch>();
  readonly #send: (answers: readonly object[]) => void;

  constructor(send: (answers: readonly object[]) => void) {
    this.#send = send;
  }

  /** Awaits the answers to these requests. `errors` are those for the members that were no message. */
  open(ids: readonly RequestId[], errors: readonly object[]): void {
    const batch = { awaited: new Set(ids), answers: [...errors] };
    this.#open.add(batch);
    this.#sendIfWhole(batch);
  }

  /** Takes a request's answer, or the news that it was cancelled and gets none. False if it is in no batch. */
  settle(id: unknown, answer?: object): boolean {
    for (const batch of this.#open) {
      if (!batch.awaited.delete(id)) continue;
      if (answer) batch.answers.push(answer);
      this.#sendIfWhole(batch);
      return true;
    }
    return false;
  }

  #sendIfWhole(batch: Batch): void {
    if (batch.awaited.size > 0) return;
    this.#open.delete(batch);
    if (batch.answers.length > 0) this.#send(batch.answers);
  }
}
