import { type ChildProcess, spawn } from 'node:child_process';
import { closeSync } from 'node:fs';
import type { Readable } from 'node:stream';
import { endTree } from '../ending/end-tree.js';
import { MARK_VARIABLE, newMark } from '../ending/tree.js';
import { watch } from '../ending/watchdog.js';
import { type Launch, planLaunch } from '../launch/launch.js';
import type { ProgramOptions } from '../launch/options.js';
import { openInput } from './input.js';

/** How a child's streams are set up. */
export interface ChildOptions {
  /** All that it will read. Without this it sees the end of input at once. */
  readonly stdin?: string;
  /** Descriptors 3 and up, found in `process.stdio`. */
  readonly extraStdio?: readonly ('pipe' | 'ipc')[];
}

/** How a child ended. `error` means that it never started. */
export interface Exit {
  readonly exitCode?: number;
  readonly signal?: string;
  readonly error?: unknown;
}

/** A process in its own session, whose whole tree is ended if this process dies while it runs. */
export interface Child {
  readonly process: ChildProcess;
  readonly stdout: Readable;
  readonly stderr: Readable;
  /** Never rejects. Output may still be on its way. */
  readonly exited: Promise<Exit>;
  /** Ends it and all that it started: politely, then by force. Also after it has exited. Never rejects. */
  readonly end: () => Promise<void>;
  /** Whether it and its pipes keep this process alive, as they do at first. */
  readonly keepAlive: (isOn: boolean) => void;
}

/** Starts a supervised child, by the same rules as a call. It throws if the program is missing or cannot start. */
export function startProgram(options: ProgramOptions & ChildOptions): Child {
  return startChild(planLaunch(options), options);
}

/** Starts a supervised child. The system reports a failure to start either at once, thrown, or later, in `exited`. */
export function startChild(launch: Launch, options: ChildOptions = {}): Child {
  const mark = newMark();
  const spawned = spawnDetached({ ...launch, env: { ...launch.env, [MARK_VARIABLE]: mark } }, options);
  const tree = spawned.pid === undefined ? undefined : { pid: spawned.pid, mark };
  const release = tree && watch(tree);
  let ending: Promise<void> | undefined;

  const exited = new Promise<Exit>((resolve) => {
    spawned.on('error', (error) => tree ?? resolve({ error }));
    spawned.once('exit', (exitCode, signal) => {
      // What a child that ended by itself leaves running is a daemon, and may outlive us.
      if (!ending) release?.();
      resolve(signal ? { signal } : { exitCode: exitCode ?? 0 });
    });
  });
  const { stdout, stderr } = spawned;
  if (!stdout || !stderr) throw new Error('Too many files are open (EMFILE)');
  for (const stream of spawned.stdio) stream?.on('error', () => {});

  function end(): Promise<void> {
    ending ??= tree ? endTree(tree).then(release) : Promise.resolve();
    return ending;
  }
  return { process: spawned, stdout, stderr, exited, end, keepAlive: (isOn) => keepAlive(spawned, isOn) };
}

function spawnDetached(launch: Launch, { stdin, extraStdio = [] }: ChildOptions): ChildProcess {
  const input = stdin ? openInput(stdin) : 'ignore';
  try {
    const spawned = spawn(launch.executable, launch.args, {
      cwd: launch.cwd,
      env: launch.env,
      stdio: [input, 'pipe', 'pipe', ...extraStdio],
      // A session of its own has no terminal to prompt on. On Windows the same flag would open a console.
      detached: process.platform !== 'win32',
      windowsHide: true,
    });
    spawned.stdin?.end(stdin);
    return spawned;
  } finally {
    if (typeof input === 'number') closeSync(input);
  }
}

function keepAlive(spawned: ChildProcess, isOn: boolean): void {
  for (const handle of [spawned, spawned.channel, ...spawned.stdio]) {
    (handle as Partial<Pick<ChildProcess, 'ref' | 'unref'>> | null | undefined)?.[isOn ? 'ref' : 'unref']?.();
  }
}
