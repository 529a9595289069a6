import { execFileSync } from 'node:child_process';
import type { Call, Catalog, Outcome, Source, Verb } from '@verbport/schema-core';
import { type ProgramSourceOptions, programSource } from '../program-source.js';

export const ROOT_VERB: Verb = { path: [], summary: '', parameters: [] };
export const CATALOG: Catalog = { version: 1, name: 'shop', verbs: [ROOT_VERB], gaps: [] };

/** A source whose first argument is a shell script. */
export function shellSource(options: Partial<ProgramSourceOptions> = {}): Source {
  return programSource(CATALOG, { command: ['sh', '-c'], warm: false, ...options });
}

/** A call in progress, with the output that it has given so far. */
export interface Started {
  readonly stdout: () => string;
  readonly cancel: () => void;
  readonly done: Promise<Outcome & { stdout: string; stderr: string }>;
}

export function begin(source: Source, argv: readonly string[], stdin?: string, more?: Partial<Call>): Started {
  const output = { stdout: '', stderr: '' };
  const stop = new AbortController();
  const write = (stream: 'stdout' | 'stderr', chunk: Uint8Array | string): void => {
    output[stream] += Buffer.from(chunk).toString();
  };
  const context = { signal: stop.signal, write, progress: () => {} };
  const outcome = source.execute({ verb: ROOT_VERB, input: {}, argv, stdin, ...more }, context);
  return {
    stdout: () => output.stdout,
    cancel: () => stop.abort(),
    done: outcome.then((ended) => ({ ...ended, ...output })),
  };
}

/** Whether a process runs. A zombie does not, though it still takes signals. */
export function isAlive(pid: number): boolean {
  try {
    return !execFileSync('ps', ['-o', 'state=', '-p', String(pid)], { encoding: 'utf8' }).startsWith('Z');
  } catch {
    return false;
  }
}

export function pidsIn(text: string): number[] {
  return [...text.matchAll(/pid (\d+)\n/g)].map(([, pid]) => Number(pid));
}

/**
 * A Node script that starts four descendants and prints five pids: its own, a plain child's, one in a session of its
 * own with no environment, one that ignores SIGTERM, and an orphan's in a session of its own.
 */
export const FAMILY = `
  const { spawn } = require('node:child_process');
  const sleeper = ['-c', 'echo pid $$; exec sleep 300'];
  console.log('pid ' + process.pid);
  spawn('sh', sleeper, { stdio: 'inherit' });
  spawn('/bin/sh', sleeper, { stdio: 'inherit', detached: true, env: {} });
  spawn('sh', ['-c', 'trap "" TERM; echo pid $$; exec sleep 300'], { stdio: 'inherit' });
  spawn('sh', ['-c', 'sleep 300 >/dev/null 2>&1 & echo pid $!'], { stdio: 'inherit', detached: true });
`;
