import type { Failure, Run } from '@verbport/schema-core';
import { runChild } from './processes/child/run-child.js';
import { followSignal } from './processes/follow-signal.js';
import { launchFor, planLaunch } from './processes/launch/launch.js';
import type { LaunchOptions } from './processes/launch/options.js';
import { decodeText } from './text/decode.js';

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
export function createRun(options: LaunchOptions): Run {
  const base = planLaunch(options);
  return async (args, { env, cwd, signal, timeoutSeconds = options.timeoutSeconds ?? PROBE_SECONDS } = {}) => {
    const chunks: Record<'stdout' | 'stderr', Uint8Array[]> = { stdout: [], stderr: [] };
    const { signal: stop, abort, release } = followSignal(signal);
    let size = 0;
    function write(stream: 'stdout' | 'stderr', chunk: Uint8Array | string): void {
      size += chunk.length;
      if (size > MAX_BYTES) abort();
      else chunks[stream].push(Buffer.from(chunk));
    }

    const launch = launchFor(base, { cwd, env });
    const outcome = await runChild(
      { ...launch, args: [...launch.args, ...args] },
      { write, signal: stop, progress: () => {} },
      { timeoutSeconds, successExitCodes: options.successExitCodes, endsDaemons: true },
    );
    release();
    return {
      outcome: size > MAX_BYTES ? FLOODED : outcome,
      stdout: decodeText(Buffer.concat(chunks.stdout), options.encoding),
      stderr: decodeText(Buffer.concat(chunks.stderr), options.encoding),
    };
  };
}
