import type { Socket } from 'node:net';
import { createInterface } from 'node:readline';
import { type Child, startChild } from '../processes/child/child.js';
import { CHANNEL_FD, type LoadRecord, type Order, recordsOf, type SpareReport } from './protocol.js';
import type { NodeProgram } from './recognize/node-program.js';
import { spareLaunch } from './spare-launch.js';

// Records go in small batches, so that a call which comes early waits for one batch at most.
const BATCH = 64;
const CHECK_TIMEOUT_MS = 10_000;

/** A Node process that waits before a program's entry file. */
export interface Spare {
  /** The `identity` of the program that it was started for. */
  readonly identity: string;
  /** Runs the program. If this rejects, with the reason, none of the program has run. */
  readonly run: (argv: readonly string[]) => Promise<Child>;
  /** Settles with the reason once it has given up or ended, or with nothing once it was found fit for a call. */
  readonly unfitReason: Promise<string | undefined>;
  /** Ends a spare that was never run. */
  readonly dismiss: () => Promise<void>;
}

/** What a spare prepares, and whom it tells. */
export interface SpareOptions {
  /** Without these it prepares nothing at all, since its call is already waiting. */
  readonly records?: LoadRecord[];
  readonly onRecord: (record: LoadRecord) => void;
  readonly onReady?: (pid?: number) => void;
}

/** Starts a spare. It does not keep this process alive until it is run. */
export function startSpare(program: NodeProgram, { records, onRecord, onReady }: SpareOptions): Spare {
  const child = startChild(spareLaunch(program, { prepares: records !== undefined }), { extraStdio: ['pipe'] });
  const channel = child.process.stdio[CHANNEL_FD] as Socket;
  const send = (order: Order): unknown => channel.write(`${JSON.stringify(order)}\n`);
  let isWanted = false;
  child.keepAlive(false);

  function sendBatch(): void {
    if (!records || isWanted) return;
    send(records.length > 0 ? { type: 'prepare', records: records.splice(0, BATCH) } : { type: 'settle' });
  }
  if (records && program.mayLink && !records.includes('no-linking')) {
    const imports = records.includes('no-import-linking') ? [] : recordsOf('import', records);
    send({ type: 'link', files: recordsOf('file', records), imports });
  } else sendBatch();

  const unfitReason = new Promise<string | undefined>((resolve) => {
    channel.once('close', () => resolve('the spare had ended, or gave no answer'));
    readReports(channel, (report) => {
      if (report.type === 'record') onRecord(report.record);
      else if (report.type === 'prepared') sendBatch();
      else if (report.type === 'settled') onReady?.(child.process.pid);
      else resolve(report.type === 'unfit' ? report.reason : undefined);
    });
  });

  async function run(argv: readonly string[]): Promise<Child> {
    isWanted = true;
    child.keepAlive(true);
    send({ type: 'check' });
    const timer = setTimeout(() => channel.destroy(), CHECK_TIMEOUT_MS);
    const reason = await unfitReason;
    clearTimeout(timer);
    if (reason !== undefined) throw new Error(reason);
    // Through UTF-8, as the system would carry them.
    send({ type: 'run', argv: argv.map((argument) => Buffer.from(argument).toString()) });
    channel.unref();
    return child;
  }

  async function dismiss(): Promise<void> {
    child.keepAlive(true);
    // It has started nothing and holds nothing that needs a polite end.
    child.process.kill('SIGKILL');
    await child.exited;
    for (const stream of child.process.stdio) stream?.destroy();
  }
  return { identity: program.identity, run, unfitReason, dismiss };
}

function readReports(channel: Socket, onReport: (report: SpareReport) => void): void {
  const lines = createInterface({ input: channel }).on('error', () => {});
  lines.on('line', (line) => {
    try {
      onReport(JSON.parse(line));
    } catch {
      // The program itself wrote to the descriptor, or was ended in the middle of a line.
    }
  });
}
