import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Failure, Run } from '@verbport/schema-core';
import { decodeText } from './jobs/output/encoding.js';
import { startChild } from './processes/child/child.js';
import { runChild } from './processes/child/run-child.js';
import { planLaunch } from './processes/launch/launch.js';
import type { ProgramOptions } from './processes/launch/options.js';

const PROBE_SECONDS = 30;
const MAX_BYTES = 16 * 2 ** 20;

const FLOODED: Failure = {
  status: 'unknown',
  code: 'too_large',
  message: 'It printed more than 16 MiB, which is the most that a probe may, and was ended.',
};

/**
 * Makes the function that probes a program: it runs to its end, gives its output as written, and leaves nothing
 * running. This throws a `SetupError` if the program cannot be found.
 */
export function createRun(options: ProgramOptions): Run {
  const base = planLaunch(options);
  return async (args, { env, cwd, signal, timeoutSeconds = options.timeoutSeconds ?? PROBE_SECONDS } = {}) => {
    const chunks: Record<'stdout' | 'stderr', Uint8Array[]> = { stdout: [], stderr: [] };
    const stop = new AbortController();
    const abort = (): void => stop.abort();
    if (signal?.aborted) abort();
    signal?.addEventListener('abort', abort);
    let size = 0;
    const lead = cwd === undefined ? base.args : base.args.map((word) => absoluteIfPath(word, base.cwd));

    const outcome = await runChild({
      launch: { ...base, cwd: cwd ?? base.cwd, args: [...lead, ...args], env: { ...base.env, ...env } },
      start: startChild,
      write(stream, chunk) {
        size += chunk.length;
        if (size > MAX_BYTES) abort();
        else chunks[stream].push(Buffer.from(chunk));
      },
      signal: stop.signal,
      timeoutSeconds,
      successExitCodes: options.successExitCodes,
      endsDaemons: true,
    });
    signal?.removeEventListener('abort', abort);
    return {
      outcome: size > MAX_BYTES ? FLOODED : outcome,
      stdout: decodeText(Buffer.concat(chunks.stdout)),
      stderr: decodeText(Buffer.concat(chunks.stderr)),
    };
  };
}

// A script that the command names must still be found from another folder.
function absoluteIfPath(word: string, cwd: string): string {
  return word !== '' && existsSync(resolve(cwd, word)) ? resolve(cwd, word) : word;
}
