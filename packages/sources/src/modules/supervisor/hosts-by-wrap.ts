import type { LaunchWrap } from '@verbport/schema-core';
import type { Hosts } from './hosts.js';

const MAX_KEPT = 4;

/** A process cannot change its wrap, so calls that are wrapped differently have hosts, and memory, of their own. */
export class HostsByWrap {
  readonly #create: (wrap: LaunchWrap | undefined) => Hosts;
  /** By the wrap's key, in order of last use. No wrap has the key `undefined`. */
  readonly #kept = new Map<string | undefined, Hosts>();
  /** Every set of hosts that is open, with the number of tasks that it is running. */
  readonly #tasks = new Map<Hosts, number>();

  constructor(unwrapped: Hosts, create: (wrap: LaunchWrap | undefined) => Hosts) {
    this.#create = create;
    this.#kept.set(undefined, unwrapped);
    this.#tasks.set(unwrapped, 0);
  }

  /** Runs a task on the hosts of a wrap. A wrap with no key gets hosts that end with the task. */
  async use<Value>(wrap: LaunchWrap | undefined, task: (hosts: Hosts) => Promise<Value>): Promise<Value> {
    const isKept = !wrap || wrap.key !== undefined;
    const hosts = (isKept && this.#kept.get(wrap?.key)) || this.#create(wrap);
    if (isKept) {
      this.#kept.delete(wrap?.key);
      this.#kept.set(wrap?.key, hosts);
      for (const key of [...this.#kept.keys()].slice(0, -MAX_KEPT)) this.#kept.delete(key);
    }
    this.#tasks.set(hosts, (this.#tasks.get(hosts) ?? 0) + 1);
    try {
      return await task(hosts);
    } finally {
      this.#tasks.set(hosts, (this.#tasks.get(hosts) ?? 1) - 1);
      await this.#closeUnused();
    }
  }

  async close(): Promise<void> {
    await Promise.all([...this.#tasks.keys()].map((hosts) => hosts.close()));
  }

  async #closeUnused(): Promise<void> {
    const kept = new Set(this.#kept.values());
    const unused = [...this.#tasks].flatMap(([hosts, count]) => (count === 0 && !kept.has(hosts) ? hosts : []));
    for (const hosts of unused) this.#tasks.delete(hosts);
    await Promise.all(unused.map((hosts) => hosts.close()));
  }
}
