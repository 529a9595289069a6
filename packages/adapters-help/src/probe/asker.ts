import { messageOf, type Run, type RunResult } from '@verbport/schema-core';
import { plainText } from '../page/plain-text.js';

/** How much probing may cost. */
export interface ProbeLimits {
  /** How many probes run at once. 4 by default. */
  readonly concurrency: number;
  /** The time for one probe. 20 by default. */
  readonly timeoutSeconds: number;
  /** After this time no further probe starts. 300 by default. */
  readonly totalSeconds: number;
  /** The most words in a command's path. 6 by default. */
  readonly maxDepth: number;
  /** The most commands that are asked for help. 2,000 by default. */
  readonly maxCommands: number;
}

/** What a program printed on each stream, as plain text, or why that cannot be trusted. */
export type Answer = { readonly texts: readonly string[]; readonly isOk: boolean } | { readonly problem: string };

/** Runs the program once, when there is room. */
export type Ask = (args: readonly string[], env?: Readonly<Record<string, string>>, cwd?: string) => Promise<Answer>;

const LONGEST_TEXT = 2_000_000;
const OVERLONG_LINE = /^(.{4000}).+/gm;

// Untranslated, uncoloured, wide enough not to wrap, with nothing to page, browse or edit in, and no __pycache__.
const PROBE_ENV = {
  LC_ALL: 'C.UTF-8',
  LANG: 'C.UTF-8',
  LANGUAGE: 'en',
  NO_COLOR: '1',
  TERM: 'dumb',
  COLUMNS: '400',
  TERMINAL_WIDTH: '400',
  MANWIDTH: '400',
  PAGER: 'cat',
  MANPAGER: 'cat',
  GIT_PAGER: 'cat',
  BROWSER: 'false',
  EDITOR: 'false',
  VISUAL: 'false',
  DISPLAY: '',
  WAYLAND_DISPLAY: '',
  NO_UPDATE_NOTIFIER: '1',
  PYTHONDONTWRITEBYTECODE: '1',
};

/** Puts the limits on time and concurrency, and a quiet environment, around `run`. */
export function createAsker(run: Run, limits: ProbeLimits, signal?: AbortSignal): Ask {
  const deadline = Date.now() + limits.totalSeconds * 1000;
  const waiting: (() => void)[] = [];
  let running = 0;
  return async (args, env, cwd) => {
    if (running < limits.concurrency) running++;
    else await new Promise<void>((resolve) => waiting.push(resolve));
    try {
      signal?.throwIfAborted();
      if (Date.now() > deadline) return { problem: `the ${limits.totalSeconds} s allowed for reading help ran out` };
      const { timeoutSeconds } = limits;
      return answerOf(
        await run(args, {
          env: { ...PROBE_ENV, ...env },
          timeoutSeconds,
          ...(cwd && { cwd }),
          ...(signal && { signal }),
        }),
      );
    } catch (error) {
      signal?.throwIfAborted();
      return { problem: messageOf(error) };
    } finally {
      const next = waiting.shift();
      if (next) next();
      else running--;
    }
  };
}

/** A run's output. Help often comes with a non-zero exit status, but help that was cut short would lose options. */
export function answerOf({ outcome, stdout, stderr }: RunResult): Answer {
  if (outcome.status !== 'ok' && outcome.exitCode === undefined) return { problem: outcome.message };
  if (outcome.status === 'unknown' || outcome.status === 'refused') return { problem: outcome.message };
  if (stdout.length + stderr.length > LONGEST_TEXT) return { problem: 'it printed too much to be help' };
  const texts = [stdout, stderr].map((output) => plainText(output).replace(OVERLONG_LINE, '$1'));
  return { texts: texts.filter((text) => text !== ''), isOk: outcome.status === 'ok' };
}
