import { realpathSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { locateProgram, programSource } from '@verbport/runner';
import { lastingVariables } from './cache/key.js';
import { cacheSlot, type Reading } from './cache/slot.js';
import type { ResolvedSource } from './description.js';
import { allowsGaps, warnOfGaps } from './gaps.js';
import type { OpenOptions } from './open-options.js';
import type { OpenSource } from './open-source.js';

/** A program to read and serve. */
export interface ProgramPlan extends ResolvedSource, OpenOptions {
  readonly command: readonly string[];
}

/** Serves a program. Its catalog comes from the cache while that holds, else from its catalog file or from itself. */
export async function openProgram(plan: ProgramPlan): Promise<OpenSource> {
  const { name, command, cwd, env, inheritEnv, adapter, catalog } = plan;
  const executable = locateProgram(plan);
  const inherited = catalog ? [] : lastingVariables(process.env, plan.withholdEnv);
  const slot = cacheSlot({ name, executable, command, cwd, env, inheritEnv, adapter, catalog, inherited }, plan);
  let entry = plan.refresh ? undefined : slot.load();
  // A gap that stops the start may have been mended in a way that the cache cannot see.
  if (!entry || (entry.catalog.gaps.length > 0 && !allowsGaps(plan, entry.adapter))) {
    const reading = await readProgram(plan, executable);
    plan.signal?.throwIfAborted();
    entry = slot.save({ ...reading, files: [...reading.files, ...filesAmong([executable, ...command.slice(1)], cwd)] });
    warnOfGaps(entry, plan);
  }
  return { ...programSource(entry.catalog, plan), adapter: entry.adapter };
}

async function readProgram(plan: ProgramPlan, executable: string): Promise<Reading> {
  if (plan.catalog) return (await import('./specs/catalog-file.js')).readCatalogFile(plan.catalog, plan);
  return (await import('./discovery/probe-program.js')).probeProgram(plan, executable);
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
