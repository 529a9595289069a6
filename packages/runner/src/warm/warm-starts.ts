import type { Launch } from '@verbport/schema-core';
import { SparePool } from './pool.js';
import type { LoadRecord } from './protocol.js';

const MAX_POOLS = 8;

/** The pools of one source. A spare cannot change its folder, variables or wrap, so each mix of them has its own. */
export class WarmStarts {
  /** In order of last use. */
  readonly #pools = new Map<string, SparePool>();
  readonly #records = new Set<LoadRecord>();

  /** The pool for calls with this launch, if they may start warm. It does nothing until the first call. */
  poolFor(launch: Launch): SparePool | undefined {
    const { cwd, env, wrap } = launch;
    if (process.platform === 'win32' || (wrap && wrap.key === undefined)) return undefined;
    const key = JSON.stringify([cwd, env, wrap?.key]);
    const pool = this.#pools.get(key) ?? new SparePool(launch, this.#records);
    this.#pools.delete(key);
    this.#pools.set(key, pool);
    for (const [oldKey, old] of [...this.#pools].slice(0, -MAX_POOLS)) {
      this.#pools.delete(oldKey);
      void old.close();
    }
    return pool;
  }

  /** Ends the spares that were never taken. */
  async close(): Promise<void> {
    await Promise.all([...this.#pools.values()].map((pool) => pool.close()));
  }
}
