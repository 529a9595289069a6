import { tmpdir } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Backend, canSetUp } from '../backend.js';
import { type Confinement, confinementOf } from '../confinement.js';
import type { Layout } from '../layout/layout.js';
import { isWithin, realPath } from '../layout/paths.js';
import { type Changes, listChanges } from './changes.js';
import { type Layers, layOver } from './layers.js';

/** How to run the command that is rehearsed, and its limits. */
export interface RehearsalOptions {
  /** Runs it to its end, or until the signal. Gives a sentence that says how it failed, if it did. */
  readonly run: (confinement: Confinement, signal: AbortSignal) => Promise<string | undefined>;
  readonly signal?: AbortSignal;
  /** 10 by default. */
  readonly maxSeconds?: number;
  /** The most that it may write: 256 MiB by default. */
  readonly maxBytes?: number;
  /** The most files and folders that it may touch: 20,000 by default. */
  readonly maxFiles?: number;
}

/** What a command would change, or a sentence that says why that is not known. */
export type Rehearsal = Changes | { readonly unknown: string };

const CHECK_EVERY_MS = 100;

/** Runs a command with an overlay in place of each writable folder, and reads its changes from the upper layers. */
export async function rehearse(backend: Backend, confined: Layout, options: RehearsalOptions): Promise<Rehearsal> {
  if (backend.lacksOverlay) return { unknown: `A rehearsal needs an overlay, and ${backend.lacksOverlay}.` };
  let layers: Layers | undefined;
  try {
    // An upper layer cannot lie in the folder that it covers, nor on some file systems, such as a container's own.
    for (const parent of [realPath(tmpdir()), '/dev/shm']) {
      if (confined.rules.some(({ kind, path }) => kind === 'writable' && isWithin(parent, path))) continue;
      await layers?.remove();
      layers = layOver(confined, parent);
      if (await canSetUp(backend, layers.layout)) return await runOver(backend, layers, options);
    }
    return { unknown: 'The kernel refused an overlay over its folders. One of them may have a mount inside it.' };
  } catch (error) {
    return { unknown: `The rehearsal could not be read: ${(error as Error).message}.` };
  } finally {
    await layers?.remove();
  }
}

async function runOver(backend: Backend, layers: Layers, options: RehearsalOptions): Promise<Rehearsal> {
  const { maxSeconds = 10, maxBytes = 256 * 2 ** 20, maxFiles = 20_000 } = options;
  const stop = new AbortController();
  const signal = AbortSignal.any([stop.signal, ...(options.signal ? [options.signal] : [])]);
  const timer = setTimeout(
    () => stop.abort(`The rehearsal was stopped at its limit of ${maxSeconds} s.`),
    maxSeconds * 1000,
  );
  async function checkSize(): Promise<void> {
    const { bytes, files } = await layers.measure(maxFiles);
    if (bytes > maxBytes) stop.abort(`The rehearsal passed its limit of ${maxBytes / 2 ** 20} MiB written.`);
    if (files > maxFiles) stop.abort(`The rehearsal passed its limit of ${maxFiles} files.`);
  }

  const running = options.run(confinementOf(backend, layers.layout), signal).finally(() => clearTimeout(timer));
  const ended = running.then(() => true);
  while (!(await Promise.race([ended, sleep(CHECK_EVERY_MS, false)]))) await checkSize();
  await checkSize();
  if (signal.aborted) return { unknown: stop.signal.reason ?? 'The rehearsal was cancelled.' };
  const failure = await running;
  if (failure !== undefined) return { unknown: `The rehearsal, which has no network, did not succeed. ${failure}` };
  return listChanges(backend, layers);
}
