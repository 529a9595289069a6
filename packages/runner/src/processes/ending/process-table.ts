import { execFile } from 'node:child_process';
import { closeSync, openSync, readdirSync, readFileSync, readSync } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import { MARK_VARIABLE, markedAt } from './tree.js';

/** One living process. */
export interface ProcessRow {
  readonly pid: number;
  readonly parent: number;
  readonly group: number;
  readonly session?: number;
  /** With the pid, it tells a process from a later one that was given the same number. */
  readonly started: string;
  readonly hasMark: (mark: string) => boolean;
}

let nextReading: Promise<ProcessRow[]> | undefined;

/** The living processes, without zombies. Empty where the system will not list them. */
export function readProcessTable(): Promise<ProcessRow[]> {
  // Probes end several at a time, and one reading that starts after they have all asked serves them all.
  nextReading ??= setImmediate().then(() => {
    nextReading = undefined;
    return process.platform === 'linux' ? readProc() : readPs();
  });
  return nextReading;
}

function readProc(): ProcessRow[] {
  const scratch = Buffer.allocUnsafe(1024);
  const names = unlessGone(() => readdirSync('/proc')) ?? [];
  return names.filter((name) => /^\d/.test(name)).flatMap((pid) => unlessGone(() => procRow(pid, scratch)) ?? []);
}

function procRow(pid: string, scratch: Buffer): ProcessRow | undefined {
  const file = openSync(`/proc/${pid}/stat`, 'r');
  const stat = scratch.toString('latin1', 0, unlessGone(() => readSync(file, scratch)) ?? 0);
  closeSync(file);
  // The name, in brackets, may itself hold spaces and brackets.
  const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
  const [state, parent, group, session] = fields;
  const started = fields[19];
  if (started === undefined || state === 'Z' || state === 'X') return undefined;
  // A process that is older than a mark cannot carry it, so its environment is left unread.
  const hasMark = (mark: string): boolean =>
    (started === '0' || Number(started) >= markedAt(mark) - 1) &&
    unlessGone(() => readFileSync(`/proc/${pid}/environ`).includes(`${MARK_VARIABLE}=${mark}\0`)) === true;
  return { pid: Number(pid), parent: Number(parent), group: Number(group), session: Number(session), started, hasMark };
}

/** The table as `ps` gives it, for systems without Linux's `/proc`. */
export function readPs(): Promise<ProcessRow[]> {
  const withEnvironment = process.platform === 'darwin' ? ['-E'] : [];
  const columns = ['pid', 'ppid', 'pgid', 'state', 'lstart', 'command'].flatMap((name) => ['-o', `${name}=`]);
  const options = { env: { PATH: '/bin:/usr/bin', LC_ALL: 'C' }, maxBuffer: 2 ** 26, timeout: 5000 };
  return new Promise((resolve) => {
    execFile('ps', ['-A', '-ww', ...withEnvironment, ...columns], options, (_error, stdout) =>
      resolve(stdout.split('\n').flatMap(psRow)),
    );
  });
}

function psRow(line: string): ProcessRow[] {
  const [pid, parent, group, state, ...rest] = line.trim().split(/\s+/);
  if (!state || state.startsWith('Z')) return [];
  const hasMark = (mark: string): boolean => rest.includes(`${MARK_VARIABLE}=${mark}`);
  return [
    { pid: Number(pid), parent: Number(parent), group: Number(group), started: rest.slice(0, 5).join(), hasMark },
  ];
}

function unlessGone<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}
