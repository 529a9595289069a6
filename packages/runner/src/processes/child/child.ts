import type { ChildProcess } from 'node:child_process';
import type { Launch } from '@verbport/schema-core';
import { endTree } from '../ending/end-tree.js';
import { endWindowsTree } from '../ending/end-windows-tree.js';
import { MARK_VARIABLE, newMark } from '../ending/tree.js';
import { watch } from '../ending/watchdog.js';
import { planLaunch } from '../launch/launch.js';
import type { LaunchOptions } from '../launch/options.js';
import { type ChildOptions, type Spawned, type StreamOptions, spawnDetached } from './spawn.js';

/** How a child ended. `error` means that it never started. */
export interface Exit {
  readonly exitCode?: number;
  readonly signal?: string;
  readonly error?: unknown;
}

/** A process in its own session, whose whole tree is ended if this process dies while it runs. */
export interface Child extends Spawned {
  /** Never rejects. Output may still be on its way. */
  readonly exited: Promise<Exit>;
  /** Ends it and all that it started: politely, then by force. Also after it has exited. Never rejects. */
  readonly end: () => Promise<void>;
  /** Whether it and its pipes keep this process alive, as they do at first. */
  readonly keepAlive: (isOn: boolean) => void;
}

/** Starts a supervised child, by the same rules as a call. It throws if the program is missing or cannot start. */
export function startProgram(options: LaunchOptions & ChildOptions): Child {
  return startChild(planLaunch(options), options);
}

/** The one place where a served program starts. A failure to start is either thrown, or comes later in `exited`. */
export function startChild(launch: Launch, options: StreamOptions = {}): Child {
  const mark = newMark();
  const marked = launch.startsNothing ? launch : { ...launch, env: { ...launch.env, [MARK_VARIABLE]: mark } };
  const spawned = spawnDetached(launch.wrap?.apply(marked) ?? marked, options);
  const { pid } = spawned.process;
  const tree = pid === undefined ? undefined : { pid, mark, hasSupervisor: launch.wrap?.hasSupervisor };
  // Windows ends a child with its parent, and soon gives the id of an ended process to another.
  const isWindows = process.platform === 'win32';
  const release = tree && !isWindows ? watch(tree) : undefined;
  let ending: Promise<void> | undefined;

  const exited = new Promise<Exit>((resolve) => {
    if (!tree) spawned.process.once('error', (error) => resolve({ error }));
    spawned.process.once('exit', (exitCode, signal) => {
      // What a child that ended by itself leaves running is a daemon, and may outlive us.
      if (!ending) release?.();
      resolve(signal ? { signal } : { exitCode: exitCode ?? 0 });
    });
  });

  function end(): Promise<void> {
    if (isWindows) ending ??= endWindowsTree(spawned.process);
    ending ??= tree ? endTree(tree).then(release) : Promise.resolve();
    return ending;
  }
  return { ...spawned, exited, end, keepAlive: (isOn) => keepAlive(spawned, isOn) };
}

function keepAlive({ process: child, stdout, stderr }: Spawned, isOn: boolean): void {
  for (const handle of [child, child.channel, stdout, stderr, ...child.stdio]) {
    // A socket that has closed would keep each such request, for a connection that never comes.
    if (handle && 'destroyed' in handle && handle.destroyed) continue;
    (handle as Partial<Pick<ChildProcess, 'ref' | 'unref'>> | null | undefined)?.[isOn ? 'ref' : 'unref']?.();
  }
}
