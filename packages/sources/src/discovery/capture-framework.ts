import { existsSync } from 'node:fs';
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { commanderPreloadPath } from '@verbport/adapters-commander/preload-path';
import { yargsPreloadPath } from '@verbport/adapters-yargs/preload-path';
import { type Catalog, type Run, setupError } from '@verbport/schema-core';

/** What to read, and how to run it. */
export interface CaptureOptions {
  readonly name: string;
  readonly run: Run;
  /** A scratch folder for the preloads to write in. */
  readonly folder: string;
  /** Looks for this framework only. */
  readonly adapter?: 'commander' | 'yargs';
  /** The `NODE_OPTIONS` that the program runs with, which the preloads are added to. By default, this process's. */
  readonly nodeOptions?: string;
  /** For each probe: 60 by default. */
  readonly timeoutSeconds?: number;
  readonly signal?: AbortSignal;
}

/** A program's tree, and the files that it was built from. */
export interface Capture {
  readonly adapter: string;
  readonly catalog: Catalog;
  readonly files: string[];
}

/** What a preload writes. A provisional one came from a parse that a fuller one may have followed. */
interface CaptureFile extends Capture {
  readonly version: number;
  readonly provisional?: boolean;
}

const PRELOADS = { commander: commanderPreloadPath, yargs: yargsPreloadPath };

// Never no arguments at all: that is how many programs are told to do their work.
const PROBES = ['--help', '--version'];

/**
 * Reads the tree of an unmodified commander or yargs program, by starting it with preloads that stop it as it begins
 * to parse. Gives `undefined` for any other program, and throws a `SetupError` for one that does not answer in time.
 */
export async function captureFramework(options: CaptureOptions): Promise<Capture | undefined> {
  const { name, run, folder, adapter, timeoutSeconds = 60, signal } = options;
  const env = { VERBPORT_CAPTURE: folder, NODE_OPTIONS: nodeOptionsFor(options) };
  for (const probe of PROBES) {
    const { outcome } = await run([probe], { env, timeoutSeconds, signal });
    signal?.throwIfAborted();
    const capture = await bestCapture(folder);
    if (capture) return { adapter: capture.adapter, catalog: { ...capture.catalog, name }, files: capture.files };
    if (outcome.status !== 'ok' && outcome.code === 'timeout') throw noAnswer(name, probe, timeoutSeconds);
    // The commander preload leaves this mark in every Node process.
    if (!adapter && !existsSync(join(folder, 'node'))) break;
  }
  return undefined;
}

/** The `NODE_OPTIONS` that load the preloads. */
export function nodeOptionsFor({ adapter, nodeOptions = process.env.NODE_OPTIONS ?? '' }: CaptureOptions): string {
  const preloads = Object.entries(PRELOADS).filter(([framework]) => (adapter ?? framework) === framework);
  const required = preloads.map(([, path]) => `--require "${path().replace(/["\\]/g, '\\$&')}"`);
  return [...required, nodeOptions].join(' ').trim();
}

// Several processes may each have found a parser: the program, its launcher, and helpers that it started.
async function bestCapture(folder: string): Promise<CaptureFile | undefined> {
  const names = (await readdir(folder)).filter((name) => name.endsWith('.json')).sort();
  const texts = await Promise.all(names.map((name) => readFile(join(folder, name), 'utf8')));
  const size = ({ catalog }: CaptureFile): number => catalog.verbs.length + catalog.gaps.length;
  return texts
    .map((text): CaptureFile => JSON.parse(text))
    .filter((capture) => capture.version === 1 && size(capture) > 0)
    .sort((a, b) => Number(a.provisional ?? false) - Number(b.provisional ?? false) || size(b) - size(a))[0];
}

function noAnswer(name: string, probe: string, seconds: number): Error {
  return setupError(
    'probe_timeout',
    `"${name} ${probe}" did not answer within ${seconds} s, so its commands could not be read. ` +
      'Check that it answers in a terminal, or give the source a saved catalog with the "catalog" key.',
  );
}
