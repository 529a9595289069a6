import { execFileSync } from 'node:child_process';
import { closeSync, constants, mkdtempSync, openSync, rmSync } from 'node:fs';
import { Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** A pipe to or from a child. The caller closes `childEnd` once the child has it. */
export interface ChildPipe {
  readonly stream: Socket;
  readonly childEnd: number;
}

const { O_NONBLOCK, O_RDONLY, O_WRONLY } = constants;
const WAKE_MS = 50;
const BATCH = 8;
const MAX_IDLE = 16;
/** Linux's O_PATH: it holds a FIFO without being one of its readers or writers. */
const HOLD_ONLY = 0o10000000;

const idle: number[] = [];
let isPossible = process.platform === 'linux';

/** A real pipe for a child's output, where one can be had. */
export function openOutputPipe(): ChildPipe | undefined {
  return withFifo((fifo, open) => {
    const readEnd = open(O_RDONLY | O_NONBLOCK);
    const childEnd = open(O_WRONLY);
    const stream = new Socket({ fd: readEnd, writable: false });
    // One that has not reached its end is still held by a daemon, whose output must not reach a later call.
    stream.once('close', () => (stream.readableEnded ? giveBack(fifo) : closeSync(fifo)));
    return { stream, childEnd };
  });
}

/** A real pipe for a child's input, where one can be had. */
export function openInputPipe(): ChildPipe | undefined {
  return withFifo((fifo, open) => {
    // Each end waits for the other, unless it is non-blocking, which the child's must not be.
    const opener = open(O_RDONLY | O_NONBLOCK);
    const writeEnd = open(O_WRONLY);
    const childEnd = open(O_RDONLY);
    closeSync(opener);
    const stream = new Socket({ fd: writeEnd, readable: false });
    stream.once('close', () => wakeLateReaders(fifo));
    return { stream, childEnd };
  });
}

/** Opening a FIFO as `/dev/stdin` waits for a writer, and ours has gone. So one comes and goes while it has readers. */
function wakeLateReaders(fifo: number): void {
  const timer = setInterval(() => {
    try {
      closeSync(openSync(pathOf(fifo), O_WRONLY | O_NONBLOCK));
    } catch (error) {
      clearInterval(timer);
      // With no reader left, the system has also dropped what was unread.
      if ((error as NodeJS.ErrnoException).code === 'ENXIO') giveBack(fifo);
      else closeSync(fifo);
    }
  }, WAKE_MS).unref();
}

function giveBack(fifo: number): void {
  if (idle.length < MAX_IDLE) idle.push(fifo);
  else closeSync(fifo);
}

function pathOf(fifo: number): string {
  return `/proc/self/fd/${fifo}`;
}

/**
 * Node gives children sockets, which Linux will not open as `/dev/stdin` or `/dev/stderr`. Node cannot make a pipe, so
 * a few nameless FIFOs are made once and opened afresh for each call.
 */
function withFifo(connect: (fifo: number, open: (flags: number) => number) => ChildPipe): ChildPipe | undefined {
  const opened: number[] = [];
  try {
    if (isPossible && idle.length === 0) makeFifos();
    const fifo = idle.pop();
    if (fifo === undefined) return undefined;
    opened.push(fifo);
    return connect(fifo, (flags) => {
      const descriptor = openSync(pathOf(fifo), flags);
      opened.push(descriptor);
      return descriptor;
    });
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
