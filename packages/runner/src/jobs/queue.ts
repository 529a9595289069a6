import type { JobRequest } from './types.js';

/** A place in the queue. */
export interface Ticket extends Pick<JobRequest, 'caller' | 'group'> {
  readonly start: () => void;
  /** It keeps its place, but is passed over. */
  readonly isHeld: () => boolean;
}

/** Decides who runs next: the caller with the fewest running, and of those the one that was served longest ago. */
export class Queue {
  readonly #maxRunning: number;
  readonly #running = new Set<Ticket>();
  /** Each caller's waiting tickets, oldest first. A caller moves to the back of the map when it is served. */
  readonly #waiting = new Map<string, Ticket[]>();

  constructor(maxRunning: number) {
    this.#maxRunning = maxRunning;
  }

  get waiting(): number {
    return [...this.#waiting.values()].reduce((sum, tickets) => sum + tickets.length, 0);
  }

  /** How many tickets a caller has running or waiting. */
  heldBy(caller: string): number {
    return this.#runningFor(caller) + (this.#waiting.get(caller)?.length ?? 0);
  }

  join(ticket: Ticket): void {
    this.#waiting.set(ticket.caller, [...(this.#waiting.get(ticket.caller) ?? []), ticket]);
    this.advance();
  }

  /** Gives up a place, whether it is running or waiting. */
  leave(ticket: Ticket): void {
    if (!this.#running.delete(ticket)) this.#stopWaiting(ticket);
    this.advance();
  }

  /** Starts whatever can start. */
  advance(): void {
    for (let ticket = this.#next(); ticket; ticket = this.#next()) {
      this.#stopWaiting(ticket);
      this.#running.add(ticket);
      ticket.start();
    }
  }

  #next(): Ticket | undefined {
    if (this.#running.size >= 2 * this.#maxRunning) return undefined;
    const ready = [...this.#waiting.values()].flatMap((tickets) => tickets.find((one) => this.#canStart(one)) ?? []);
    const [first] = ready.sort((a, b) => this.#runningFor(a.caller) - this.#runningFor(b.caller));
    // One caller's servers could hold every place for an hour, so a caller with nothing running may pass the limit.
    return first && (this.#running.size < this.#maxRunning || this.#runningFor(first.caller) === 0) ? first : undefined;
  }

  #canStart({ group, isHeld }: Ticket): boolean {
    if (isHeld()) return false;
    return !group || [...this.#running].filter((other) => other.group?.name === group.name).length < group.maxRunning;
  }

  #runningFor(caller: string): number {
    return [...this.#running].filter((ticket) => ticket.caller === caller).length;
  }

  #stopWaiting(ticket: Ticket): void {
    const others = this.#waiting.get(ticket.caller)?.filter((other) => other !== ticket) ?? [];
    this.#waiting.delete(ticket.caller);
    if (others.length > 0) this.#waiting.set(ticket.caller, others);
  }
}
