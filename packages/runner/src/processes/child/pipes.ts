import { execFileSync } from 'node:child_process';
import { closeSync, constants, mkdtempSync, openSync, rmSync } from 'node:fs';
import { Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** A pipe for a child's output. The caller closes `writeEnd` once the child has it. */
export interface Pipe {
  readonly reader: Socket;
  readonly writeEnd: number;
}

const BATCH = 8;
const MAX_IDLE = 16;
/** Linux's O_PATH: it holds a FIFO without being one of its readers or writers. */
const HOLD_ONLY = 0o10000000;

const idle: number[] = [];
let isPossible = process.platform === 'linux';

/**
 * A real pipe, where one can be had. Node gives children sockets, on which Linux fails `echo x > /dev/stderr` and
 * `-o /dev/stdout`. Node cannot make a pipe, so a few nameless FIFOs are made once and opened afresh for each call.
 */
export function openPipe(): Pipe | undefined {
  const opened: number[] = [];
  try {
    if (isPossible && idle.length === 0) makeFifos();
    const fifo = idle.pop();
    if (fifo === undefined) return undefined;
    opened.push(fifo);
    const readEnd = openSync(`/proc/self/fd/${fifo}`, constants.O_RDONLY | constants.O_NONBLOCK);
    opened.push(readEnd);
    const writeEnd = openSync(`/proc/self/fd/${fifo}`, constants.O_WRONLY);
    const reader = new Socket({ fd: readEnd, writable: false });
    // One that has not reached its end is still held by a daemon, whose output must not reach a later call.
    reader.once('close', () => (reader.readableEnded && idle.length < MAX_IDLE ? idle.push(fifo) : closeSync(fifo)));
    return { reader, writeEnd };
  } catch (error) {
    for (const descriptor of opened) closeSync(descriptor);
    // Being short of descriptors or processes passes. Having no `mkfifo`, `/proc` or temporary folder does not.
    if (!['EMFILE', 'ENFILE', 'EAGAIN'].includes((error as NodeJS.ErrnoException).code ?? '')) isPossible = false;
    return undefined;
  }
}

function makeFifos(): void {
  const folder = mkdtempSync(join(tmpdir(), 'verbport-pipes-'));
  try {
    const paths = Array.from({ length: BATCH }, (_, index) => join(folder, String(index)));
    execFileSync('mkfifo', ['--', ...paths], { env: { PATH: `/usr/bin:/bin:${process.env.PATH}` }, stdio: 'ignore' });
    for (const path of paths) idle.push(openSync(path, HOLD_ONLY));
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
