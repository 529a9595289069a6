import { type ChildProcess, spawn } from 'node:child_process';
import { closeSync } from 'node:fs';
import type { Readable } from 'node:stream';
import type { Launch } from '../launch/launch.js';
import { openInput } from './input.js';
import { openPipe } from './pipes.js';

/** How a child's streams are set up. */
export interface ChildOptions {
  /** All that it will read. Without this it sees the end of input at once. */
  readonly stdin?: string;
  /** Descriptors 3 and up, found in `process.stdio`. */
  readonly extraStdio?: readonly ('pipe' | 'ipc')[];
}

/** A process and its output. */
export interface Spawned {
  readonly process: ChildProcess;
  readonly stdout: Readable;
  readonly stderr: Readable;
}

/** Starts a process in a session of its own, where it has no terminal to prompt on. */
export function spawnDetached(launch: Launch, { stdin, extraStdio = [] }: ChildOptions): Spawned {
  const input = stdin ? openInput(stdin) : 'ignore';
  const [out, err] = launch.getsRealPipes ? [openPipe(), openPipe()] : [];
  try {
    const child = spawn(launch.executable, launch.args, {
      cwd: launch.cwd,
      env: launch.env,
      stdio: [input, out?.writeEnd ?? 'pipe', err?.writeEnd ?? 'pipe', ...extraStdio],
      // On Windows this flag would open a console.
      detached: process.platform !== 'win32',
      windowsHide: true,
    });
    child.on('error', () => {});
    const stdout = out?.reader ?? child.stdout;
    const stderr = err?.reader ?? child.stderr;
    // Node sets up no streams when it has run out of descriptors.
    if (!child.stdio || !stdout || !stderr) throw new Error('too many files are open');
    // A child may close any of them at any time, which is its own business.
    for (const stream of new Set([stdout, stderr, ...child.stdio])) stream?.on('error', () => {});
    child.stdin?.end(stdin);
    return { process: child, stdout, stderr };
  } finally {
    for (const end of [input, out?.writeEnd, err?.writeEnd]) if (typeof end === 'number') closeSync(end);
  }
}
