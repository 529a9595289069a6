import type { FunctionHost } from './host.js';

/** A host that is ready for a task. `note` says that the module's memory is not what earlier calls left. */
export interface Ready {
  readonly host: FunctionHost;
  readonly note?: string;
}

const STAND_IN =
  "Another call is keeping the module's process busy, so this one ran in a second process, which shares no memory with it.";

/** Keeps one host up. While a call blocks it, later calls go to a stand-in, and come back once it answers again. */
export class Hosts {
  readonly #startHost: () => Promise<FunctionHost>;
  readonly #alive = new Set<FunctionHost>();
  #hosts: FunctionHost[] = [];
  #turn: Promise<unknown> = Promise.resolve();
  #loss?: string;

  constructor(startHost: () => Promise<FunctionHost>, first?: FunctionHost) {
    this.#startHost = startHost;
    if (first) this.#add(first);
  }

  /** Calls back with a host that answers. Callers take turns, so that each sees whether the last has blocked it. */
  take<Value>(begin: (ready: Ready) => Value): Promise<Value> {
    const taken = this.#turn.then(async () => begin(await this.#find()));
    this.#turn = taken.catch(() => {});
    return taken;
  }

  /** Gives, once, the note of a loss that no call has been told of. */
  takeLoss(): string | undefined {
    const loss = this.#loss;
    this.#loss = undefined;
    return loss && `The module's process ${loss}. It was loaded afresh, without what it held in memory.`;
  }

  async close(): Promise<void> {
    const endAll = (): Promise<unknown> => Promise.all([...this.#alive].map((host) => host.end()));
    await endAll();
    await this.#turn;
    await endAll();
  }

  async #find(): Promise<Ready> {
    let isStandIn = false;
    const ready = (host: FunctionHost): Ready => ({ host, note: isStandIn ? STAND_IN : undefined });
    for (const host of this.#hosts) {
      if (await host.isResponsive()) {
        for (const later of this.#hosts.splice(this.#hosts.indexOf(host) + 1)) void later.retire();
        return ready(host);
      }
      if (!host.isRetired && host.isIdle) {
        this.#loss = 'stopped answering between calls';
        await host.end();
      }
      if (host.hasExited) this.#loss ??= await host.gone;
      if (host.isRetired) this.#hosts = this.#hosts.filter((other) => other !== host);
      else isStandIn = true;
    }
    return ready(this.#add(await this.#startHost()));
  }

  #add(host: FunctionHost): FunctionHost {
    this.#hosts.push(host);
    this.#alive.add(host);
    void host.gone.then(() => this.#alive.delete(host));
    return host;
  }
}
