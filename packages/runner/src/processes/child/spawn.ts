import { type ChildProcess, type IOType, spawn } from 'node:child_process';
import { closeSync } from 'node:fs';
import { Readable } from 'node:stream';
import type { Launch } from '@verbport/schema-core';
import { feed, openBytes } from './input.js';
import { openInputPipe, openOutputPipe } from './pipes.js';

/** How a child's streams are set up. */
export interface ChildOptions {
  /** All that it will read. Without this it sees the end of input at once. */
  readonly stdin?: string;
  /** Descriptors 3 and up, found in `process.stdio`. */
  readonly extraStdio?: readonly ('pipe' | 'ipc')[];
}

/** The same, for a child that may be a stage of a pipeline. */
export interface StreamOptions extends Omit<ChildOptions, 'stdin'> {
  readonly stdin?: string | AsyncIterable<Uint8Array>;
  /** Gives it text in a file, where all of it is there at once, and not in a pipe. */
  readonly prefersFile?: boolean;
  /** Gives it one pipe for stdout and stderr, which keeps their order. */
  readonly mergesOutput?: boolean;
}

/** A process and its output. */
export interface Spawned {
  readonly process: ChildProcess;
  readonly stdout: Readable;
  readonly stderr: Readable;
}

/** Starts a process in a session of its own, where it has no terminal to prompt on. */
export function spawnDetached(launch: Launch, options: StreamOptions): Spawned {
  const { stdin, prefersFile, mergesOutput, extraStdio = [] } = options;
  const file = prefersFile && stdin && typeof stdin === 'string' ? tryToOpen(stdin) : undefined;
  const input = stdin && file === undefined ? openInputPipe() : undefined;
  const out = launch.getsRealPipes || mergesOutput ? openOutputPipe() : undefined;
  const err = launch.getsRealPipes && !mergesOutput ? openOutputPipe() : undefined;
  const stdio: (number | IOType | 'ipc')[] = [
    file ?? input?.childEnd ?? (stdin ? 'pipe' : 'ignore'),
    out?.childEnd ?? 'pipe',
    (mergesOutput ? out : err)?.childEnd ?? 'pipe',
    ...extraStdio,
  ];
  try {
    for (const [number, bytes] of Object.entries(launch.descriptors ?? {})) stdio[Number(number)] = openBytes(bytes);
    const child = spawn(launch.executable, launch.args, {
      cwd: launch.cwd,
      env: launch.env,
      stdio: Array.from(stdio, (end) => end ?? 'ignore'),
      // On Windows this flag would open a console.
      detached: process.platform !== 'win32',
      windowsHide: true,
    });
    child.on('error', () => {});
    const stdout = out?.stream ?? child.stdout;
    const stderr = err?.stream ?? child.stderr ?? (mergesOutput ? Readable.from([]) : undefined);
    // Node sets up no streams when it has run out of descriptors.
    if (!child.stdio || !stdout || !stderr) throw new Error('too many files are open');
    const writer = input?.stream ?? child.stdin;
    // A child may close any of them at any time, which is its own business.
    for (const stream of new Set([writer, stdout, stderr, ...child.stdio])) stream?.on('error', () => {});
    if (writer && stdin) void feed(writer, stdin);
    // A daemon that it leaves behind may hold the input open and never read it.
    child.once('exit', () => writer?.destroy());
    return { process: child, stdout, stderr };
  } catch (error) {
    input?.stream.destroy();
    throw error;
  } finally {
    for (const end of new Set(stdio)) if (typeof end === 'number') closeSync(end);
  }
}

function tryToOpen(text: string): number | undefined {
  try {
    return openBytes(Buffer.from(text));
  } catch {
    // A pipe needs no room on a disk.
    return undefined;
  }
}
