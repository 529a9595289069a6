import { type ChildProcess, spawn } from 'node:child_process';
import { existsSync, writeSync } from 'node:fs';
import type { Socket } from 'node:net';
import { parse } from 'node:path';
import { messageOf } from '@verbport/schema-core';
import { reaperPath } from '../../script-paths.js';
import { openNamelessFile } from '../nameless-file.js';
import { encodeLeftover, type Leftover } from './leftover.js';

const SHELL = '/bin/sh';

// The watchdog's input ends when this process does, by whatever cause. It then reads its leftovers from the first line of
// a file that we share, so no call has to wake it. A waiting shell costs about 1 MB, where a waiting Node costs 40.
const WAIT_THEN_REAP = `trap '' HUP INT TERM; read -r _; read -r leftovers <&3; [ -z "$leftovers" ] || exec "$@" $leftovers`;

const leftovers = new Set<string>();
let list: number | undefined;
let watchdog: ChildProcess | undefined;
let hasWarned = false;

/** Has a tree ended, or a folder removed, if this process dies first. The function that it returns calls that off. */
export function watch(leftover: Leftover): () => void {
  const word = encodeLeftover(leftover);
  leftovers.add(word);
  publish();
  return () => {
    if (leftovers.delete(word)) publish();
  };
}

function publish(): void {
  try {
    list ??= openNamelessFile();
    writeSync(list, `${[...leftovers].join(' ')}\n`, 0);
    if (!watchdog && leftovers.size > 0) watchdog = startWatchdog(list);
  } catch (error) {
    warn(error);
  }
}

function startWatchdog(listFile: number): ChildProcess {
  const hasShell = process.platform !== 'win32' && existsSync(SHELL);
  const args = hasShell ? ['-c', WAIT_THEN_REAP, 'verbport-watchdog', process.execPath, reaperPath()] : [reaperPath()];
  const started = spawn(hasShell ? SHELL : process.execPath, args, {
    cwd: parse(process.execPath).root,
    env: {},
    stdio: ['pipe', 'ignore', 'ignore', listFile],
    detached: true,
    windowsHide: true,
  });
  // If it is lost, the next change starts another.
  const forget = (): void => {
    watchdog = undefined;
  };
  started.on('error', warn).on('error', forget).on('exit', forget).unref();
  (started.stdin as Socket | undefined)?.unref();
  return started;
}

function warn(error: unknown): void {
  if (!hasWarned) process.emitWarning(`No watchdog, so running calls would outlive a SIGKILL: ${messageOf(error)}`);
  hasWarned = true;
}
