import { milliseconds } from '../milliseconds.js';
import type { Spool } from './output/spool.js';
import type { Job } from './types.js';

/** A job, with whose it is and what it stores. */
export interface OwnedJob {
  readonly caller: string;
  readonly job: Job;
  readonly spool: Spool;
}

interface KeptJob extends OwnedJob {
  readonly isRead: boolean;
  readonly expiry: NodeJS.Timeout;
}

// Callers come and go, so a limit for each is no limit for all.
const MAX_ENTRIES = 1024;

/** Finished jobs, each kept until it has gone unused for a while or its room is needed. */
export class Archive {
  /** In order of last use. */
  readonly #kept = new Map<string, KeptJob>();
  readonly #maxKept: number;
  readonly #keepSeconds: number;

  constructor(maxKept: number, keepSeconds: number) {
    this.#maxKept = maxKept;
    this.#keepSeconds = keepSeconds;
  }

  /** Keeps a job, or keeps it longer. Unread jobs are counted apart, so that read ones never push them out. */
  keep(entry: OwnedJob, { isRead }: { readonly isRead: boolean }): void {
    const { id } = entry.job;
    clearTimeout(this.#kept.get(id)?.expiry);
    this.#kept.delete(id);
    const expiry = setTimeout(() => this.drop(id), milliseconds(this.#keepSeconds)).unref();
    this.#kept.set(id, { ...entry, isRead, expiry });

    const alike = [...this.#kept.values()].filter((kept) => kept.caller === entry.caller && kept.isRead === isRead);
    for (const { job } of alike.slice(0, -this.#maxKept)) this.drop(job.id);
    if (this.#kept.size > MAX_ENTRIES) this.#dropOne([...this.#kept.values()]);
  }

  get(id: string): OwnedJob | undefined {
    return this.#kept.get(id);
  }

  drop(id: string): void {
    const entry = this.#kept.get(id);
    clearTimeout(entry?.expiry);
    entry?.spool.discard();
    this.#kept.delete(id);
  }

  /** Drops a job that has a file. False if none has. */
  makeRoom(): boolean {
    return this.#dropOne([...this.#kept.values()].filter(({ spool }) => spool.isOnDisk));
  }

  clear(): void {
    for (const id of this.#kept.keys()) this.drop(id);
  }

  #dropOne(oldestFirst: readonly KeptJob[]): boolean {
    const chosen = oldestFirst.find(({ isRead }) => isRead) ?? oldestFirst[0];
    if (chosen) this.drop(chosen.job.id);
    return chosen !== undefined;
  }
}
