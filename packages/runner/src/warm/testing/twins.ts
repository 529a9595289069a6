import { subscribe } from 'node:diagnostics_channel';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Outcome, Source } from '@verbport/schema-core';
import { bareEnv, scratchFolder } from '@verbport/test-kit';
import { expect, onTestFinished } from 'vitest';
import { type ProgramSourceOptions, programSource } from '../../program-source.js';
import { CATALOG, ROOT_VERB } from '../../testing/programs.js';
import { WARM_CHANNEL, type WarmEvent } from '../events.js';

type Files = Readonly<Record<string, string>>;

/** All that can be seen of one call, with its folder's path taken out. */
export interface Seen {
  readonly stdout: string;
  readonly stderr: string;
  readonly outcome: Outcome;
  readonly files: Files;
}

const events = new Map<string, WarmEvent[]>();
subscribe(WARM_CHANNEL, (message) => {
  const event = message as WarmEvent & { cwd: string };
  eventsIn(event.cwd).push(event);
});

/** What has been announced about the sources that run in a folder. */
export function eventsIn(folder: string): WarmEvent[] {
  if (!events.has(folder)) events.set(folder, []);
  return events.get(folder) ?? [];
}

/** Waits until a spare is ready there, and gives its pid. */
export async function readySpare(folder: string): Promise<number> {
  await expect.poll(() => eventsIn(folder).at(-1), { interval: 10 }).toMatchObject({ type: 'ready' });
  return (eventsIn(folder).at(-1) as { pid: number }).pid;
}

/** Writes files into a folder. */
export function writeFiles(folder: string, files: Files): void {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text, { mode: 0o755 });
  }
}

/** A source that runs `node cli.js` in a folder, unless told otherwise, with the Node that runs the tests. */
export function sourceIn(cwd: string, options: Partial<ProgramSourceOptions> = {}): Source {
  const source = programSource(CATALOG, {
    command: ['node', 'cli.js'],
    cwd,
    inheritEnv: [],
    ...options,
    env: { ...ENV, ...options.env },
  });
  onTestFinished(() => source.close?.());
  return source;
}

const ENV = bareEnv({ PATH: `${dirname(process.execPath)}:/usr/bin:/bin` });

/** Makes one call. */
export async function call(source: Source, argv: readonly string[] = [], stdin?: string): Promise<Seen> {
  const folder = source.cwd ?? '';
  const chunks = { stdout: [] as Buffer[], stderr: [] as Buffer[] };
  const outcome = await source.execute(
    { verb: ROOT_VERB, input: {}, argv, stdin },
    { signal: new AbortController().signal, write: (to, chunk) => chunks[to].push(Buffer.from(chunk)), progress() {} },
  );
  // Whether Node runs promise jobs from its tick queue is a matter of timing, cold too.
  const plain = (text: string): string =>
    text
      .replaceAll(folder, '<folder>')
      .replace(/\(node:\d+\)/g, '(node)')
      .replace(/^ +at process\.processTicksAndRejections .*\n/gm, '');
  const entries = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const paths = entries.map((entry) => join(entry.parentPath, entry.name));
  return {
    stdout: plain(Buffer.concat(chunks.stdout).toString()),
    stderr: plain(Buffer.concat(chunks.stderr).toString()),
    outcome,
    files: Object.fromEntries(paths.map((path) => [plain(path), plain(readFileSync(path, 'utf8'))])),
  };
}

/** One program in two folders: one always started cold, and one warm where it can be. */
export interface Twins {
  readonly folder: string;
  /** Calls both, and checks that nothing tells them apart, and that the second was started as stated. */
  readonly expectSame: (start: 'learning' | 'warm' | 'cold', argv?: readonly string[]) => Promise<Seen>;
  /** Makes a first call, and waits for the spare that follows. */
  readonly warmUp: (argv?: readonly string[]) => Promise<void>;
  /** Changes both folders alike, behind the back of a spare that is ready. */
  readonly change: (change: Files | ((folder: string) => void)) => Promise<void>;
}

/** Sets up twins. */
export async function twins(
  files: Files,
  options: Partial<ProgramSourceOptions> & { readonly setUp?: (folder: string) => void } = {},
): Promise<Twins> {
  const [coldFolder, folder] = [scratchFolder(), scratchFolder()];
  for (const each of [coldFolder, folder]) {
    writeFiles(each, files);
    options.setUp?.(each);
  }
  // A spare distrusts a file that changed just before it started.
  await sleep(30);
  const cold = sourceIn(coldFolder, { ...options, warm: false });
  const warm = sourceIn(folder, options);

  async function expectSame(start: string, argv: readonly string[] = []): Promise<Seen> {
    const pid = start === 'warm' ? await readySpare(folder) : undefined;
    const [expected, seen] = await Promise.all([call(cold, argv), call(warm, argv)]);
    expect(seen).toEqual(expected);
    const last = eventsIn(folder).findLast(({ type }) => type !== 'ready' && type !== 'retired');
    expect(last).toMatchObject({ type: start, ...(pid && { pid }) });
    return seen;
  }
  async function warmUp(argv: readonly string[] = []): Promise<void> {
    await expectSame('learning', argv);
    await readySpare(folder);
  }
  async function change(how: Files | ((folder: string) => void)): Promise<void> {
    await readySpare(folder);
    for (const each of [coldFolder, folder]) typeof how === 'function' ? how(each) : writeFiles(each, how);
  }
  return { folder, expectSame, warmUp, change };
}
