import type { Launch } from '@verbport/schema-core';
import { messageOf } from '@verbport/schema-core';
import type { Child } from '../processes/child/child.js';
import { announce } from './events.js';
import type { LoadRecord } from './protocol.js';
import { isKnownNode, vetNode } from './recognize/node-binary.js';
import { recognize } from './recognize/node-program.js';
import { type Spare, startSpare } from './start-spare.js';

/** The quiet after a call before a spare is started, so that calls in a burst never share the CPU with one. */
const QUIET_MS = 50;
/** The same while other calls still run. If they outlast it, they are long jobs. */
const QUIET_BESIDE_JOBS_MS = 1000;
const IDLE_MS = 5 * 60_000;
const MAX_RECORDS = 20_000;
const MAX_SPARES = 4;

/** The pools of this process that hold a spare, the longest waiting first. */
const holders = new Set<SparePool>();

/** Keeps at most one spare, and what earlier calls loaded. */
export class SparePool {
  private readonly running: (readonly string[])[] = [];
  private readonly leaving = new Set<Promise<void>>();
  private spare?: Spare;
  private timer?: NodeJS.Timeout;
  private isFirstCall = true;
  private isClosed = false;

  constructor(
    private readonly launch: Launch,
    private readonly records = new Set<LoadRecord>(),
  ) {}

  /** A child that is now running the program with these arguments, its output unread. `undefined` for a cold start. */
  async take(argv: readonly string[]): Promise<Child | undefined> {
    this.running.push(argv);
    const waiting = this.release();
    let spare = waiting;
    try {
      spare ??= this.startLearner();
      if (waiting && waiting.identity !== recognize(this.launch).identity) {
        throw new Error('the program, its folder or Node has changed');
      }
      const child = await spare.run(argv);
      announce(this.launch.cwd, { type: waiting ? 'warm' : 'learning', pid: child.process.pid });
      return child;
    } catch (error) {
      if (spare) this.dismiss(spare);
      announce(this.launch.cwd, { type: 'cold', reason: messageOf(error) });
      return undefined;
    }
  }

  /** Told when any call ends, warm or cold. */
  callEnded(argv: readonly string[]): void {
    if (this.running.includes(argv)) this.running.splice(this.running.indexOf(argv), 1);
    if (this.spare || this.isClosed) return;
    this.after(this.running.length > 0 ? QUIET_BESIDE_JOBS_MS : QUIET_MS, () => void this.refill());
  }

  async close(): Promise<void> {
    this.isClosed = true;
    this.retire('its source was closed');
    await Promise.all(this.leaving);
  }

  /** The first call goes through a spare that prepares nothing, to learn what the program loads. */
  private startLearner(): Spare {
    if (!this.isFirstCall || this.isClosed) throw new Error('no spare was waiting');
    this.isFirstCall = false;
    const program = recognize(this.launch);
    if (!isKnownNode(program.node)) throw new Error('this Node has not been looked at yet');
    return startSpare(program, { onRecord: (record) => this.learn(record) });
  }

  private async refill(): Promise<void> {
    const { cwd } = this.launch;
    const due = this.timer;
    try {
      const program = recognize(this.launch);
      await vetNode(program.node);
      if (this.timer !== due) return;
      this.spare = startSpare(program, {
        records: [...this.records],
        onRecord: (record) => this.learn(record),
        onReady: (pid) => announce(cwd, { type: 'ready', pid }),
      });
    } catch (error) {
      announce(cwd, { type: 'retired', reason: messageOf(error) });
      return;
    }
    const { spare } = this;
    void spare.unfitReason.then((reason) => reason && spare === this.spare && this.retire(reason));
    holders.add(this);
    if (holders.size > MAX_SPARES) [...holders][0]?.retire('newer spares took its place');
    this.after(IDLE_MS, () => this.retire('no call came'));
  }

  /** When there are too many, the oldest goes. If it still matters, a later call reports it again. */
  private learn(record: LoadRecord): void {
    this.records.add(record);
    if (this.records.size > MAX_RECORDS) this.records.delete(this.records.values().next().value as LoadRecord);
  }

  private after(milliseconds: number, act: () => void): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(act, milliseconds).unref();
  }

  /** Gives up the waiting spare, and calls off whatever was due. */
  private release(): Spare | undefined {
    const { spare } = this;
    clearTimeout(this.timer);
    this.spare = this.timer = undefined;
    holders.delete(this);
    return spare;
  }

  private retire(reason: string): void {
    const spare = this.release();
    if (!spare) return;
    this.dismiss(spare);
    announce(this.launch.cwd, { type: 'retired', reason });
  }

  private dismiss(spare: Spare): void {
    const gone = spare.dismiss();
    this.leaving.add(gone);
    void gone.then(() => this.leaving.delete(gone));
  }
}
