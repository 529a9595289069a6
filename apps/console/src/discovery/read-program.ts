import { existsSync, realpathSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { createRun, locateProgram } from '@verbport/runner';
import { type Run, setupError } from '@verbport/schema-core';
import type { ProgramPlan } from '../config/source-plans.js';
import { VERSION } from '../version.js';
import { cacheFolder } from './cache/folder.js';
import { cacheSlot, type Reading } from './cache/index.js';
import { cacheKey } from './cache/key.js';

/** How sources are read. */
export interface DiscoveryOptions {
  /** Reads again what is cached. */
  readonly refresh?: boolean;
  /** Ends the probes. */
  readonly signal: AbortSignal;
  readonly onWarning: (message: string) => void;
}

/** A program's catalog: from the cache while that holds, else from its catalog file or from the program itself. */
export async function readProgram(plan: ProgramPlan, options: DiscoveryOptions): Promise<Omit<Reading, 'files'>> {
  const { name, command, cwd, env, inheritEnv, adapter, catalog } = plan;
  const executable = locateProgram(plan);
  const identity = { VERSION, name, executable, command, cwd, env, inheritEnv, adapter, catalog };
  const key = cacheKey(identity, catalog ? {} : withoutNames(process.env, plan.withholdEnv));
  const slot = cacheSlot(cacheFolder(), key, options.onWarning);
  const cached = options.refresh ? undefined : slot.load();
  // A gap that stops the start may have been mended in a way that the cache cannot see.
  if (cached && (cached.catalog.gaps.length === 0 || allowsGaps(plan, cached.adapter))) return cached;

  const reading = catalog
    ? await (await import('./catalog-file.js')).readCatalogFile(catalog, name)
    : await probeProgram(plan, executable, options.signal);
  options.signal.throwIfAborted();
  // Our own file is among them, since another build of Verbport may read the same program differently.
  const ownFiles = [fileURLToPath(import.meta.url), executable, ...filesAmong([executable, ...command.slice(1)], cwd)];
  slot.save({ ...reading, files: [...reading.files, ...ownFiles] });
  return reading;
}

/** Help and specs are seldom complete, and a saved catalog shows its gaps, so these allow them unless told not to. */
export function allowsGaps(plan: { readonly allowGaps?: boolean }, adapter: string): boolean {
  return plan.allowGaps ?? ['help', 'spec', 'catalog'].includes(adapter);
}

async function probeProgram(plan: ProgramPlan, executable: string, signal: AbortSignal): Promise<Reading> {
  const { command, cwd, env, inheritEnv, withholdEnv } = plan;
  const start = createRun({ command, cwd, env, inheritEnv, withholdEnv });
  const run: Run = (args, options = {}) =>
    start(args, { ...options, signal: options.signal ? AbortSignal.any([options.signal, signal]) : signal });
  const { detect } = await import('./detect.js');
  return detect(plan, { executable, run, signal }).catch((error: unknown) => {
    // The launcher was found, so a script that is not there shows only as a program with no commands.
    const script = command.slice(1).find((word) => /^[^-].*\.([cm]?[jt]s|py|rb|sh)$/.test(word));
    if (script === undefined || existsSync(resolve(cwd, script))) throw error;
    throw setupError(
      'missing_script',
      `Cannot read "${plan.name}": there is no ${resolve(cwd, script)}. Correct the command.`,
    );
  });
}

function withoutNames(env: NodeJS.ProcessEnv, names: readonly string[]): NodeJS.ProcessEnv {
  return Object.fromEntries(Object.entries(env).filter(([name]) => !names.includes(name)));
}

function filesAmong(words: readonly string[], cwd: string): string[] {
  return words.flatMap((word) => {
    try {
      const path = resolve(cwd, word);
      return statSync(path).isFile() ? [path, realpathSync(path)] : [];
    } catch {
      return [];
    }
  });
}
