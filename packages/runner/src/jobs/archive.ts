import { milliseconds } from '../milliseconds.js';
import type { Spool } from '../output/spool.js';
import type { Job } from './types.js';

/** A job, with whose it is and what it stores. */
export interface Entry {
  readonly caller: string;
  readonly job: Job;
  readonly spool: Spool;
}

// Callers come and go, so a limit for each is no limit for all.
const MAX_ENTRIES = 1024;

/** Finished jobs, each kept until it has gone unused for a while or its room is needed. */
export class Archive {
  /** In order of last use. */
  readonly #kept = new Map<string, Entry & { readonly expiry: NodeJS.Timeout }>();
  readonly #maxKept: number;
  readonly #keepSeconds: number;

  constructor(maxKept: number, keepSeconds: number) {
    this.#maxKept = maxKept;
    this.#keepSeconds = keepSeconds;
  }

  /** Keeps a job, or keeps it longer. */
  keep(entry: Entry): void {
    const { id } = entry.job;
    clearTimeout(this.#kept.get(id)?.expiry);
    this.#kept.delete(id);
    this.#kept.set(id, { ...entry, expiry: setTimeout(() => this.drop(id), milliseconds(this.#keepSeconds)).unref() });
  }

  get(id: string): Entry | undefined {
    return this.#kept.get(id);
  }

  /** Drops the jobs used longest ago, until this caller is within its limit. */
  trim(caller: string): void {
    const own = [...this.#kept.values()].filter((entry) => entry.caller === caller);
    for (const { job } of own.slice(0, Math.max(0, own.length - this.#maxKept))) this.drop(job.id);
    for (const id of this.#kept.keys()) if (this.#kept.size > MAX_ENTRIES) this.drop(id);
  }

  drop(id: string): void {
    const entry = this.#kept.get(id);
    clearTimeout(entry?.expiry);
    entry?.spool.discard();
    this.#kept.delete(id);
  }

  /** Drops the job used longest ago that has a file. False if none has. */
  makeRoom(): boolean {
    const oldest = [...this.#kept.values()].find(({ spool }) => spool.isOnDisk);
    if (oldest) this.drop(oldest.job.id);
    return oldest !== undefined;
  }

  clear(): void {
    for (const id of this.#kept.keys()) this.drop(id);
  }
}
