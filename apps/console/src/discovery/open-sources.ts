import { setMaxListeners } from 'node:events';
import { programSource } from '@verbport/runner';
import { assertCoverage, messageOf, type Source, setupError } from '@verbport/schema-core';
import type { Setup } from '../config/setup.js';
import type { SourcePlan } from '../config/source-plans.js';
import { beforeEnd, endSignal } from '../terminal/ending.js';
import { clearProgress, warn } from '../terminal/print.js';
import { cacheFolder } from './cache/folder.js';
import { describeGaps } from './gaps.js';
import { allowsGaps, type DiscoveryOptions, readProgram } from './read-program.js';

/** A source that is ready to be called. */
export interface OpenSource extends Source {
  /** What its catalog was read with. */
  readonly adapter: string;
}

/** Reads every source at once, and holds each to the coverage gate. The console's end ends the probes first. */
export async function openSources({ plans, refresh }: Pick<Setup, 'plans' | 'refresh'>): Promise<OpenSource[]> {
  setMaxListeners(0, endSignal);
  const opening = plans.map((plan) => openSource(plan, { refresh, onWarning: warn, signal: endSignal }));
  beforeEnd(() => Promise.allSettled(opening.map(async (source) => (await source).close?.())));
  const sources = await Promise.all(opening.map(async (source, index) => passGate(await source, plans[index])));
  clearProgress();
  for (const { catalog } of sources) if (catalog.gaps.length > 0) warn(describeGaps(catalog));
  return sources;
}

async function openSource(plan: SourcePlan, options: DiscoveryOptions): Promise<OpenSource> {
  if ('command' in plan) {
    const { adapter, catalog } = await readProgram(plan, options);
    return { ...programSource(catalog, plan), adapter };
  }
  const { moduleSource } = await import('../modules/index.js');
  const source = await moduleSource({ ...plan, ...options, file: plan.module, cacheFolder: cacheFolder() });
  return { ...source, maxRunning: plan.maxRunning ?? source.maxRunning, adapter: 'module' };
}

function passGate(source: OpenSource, plan: Pick<SourcePlan, 'allowGaps'> = {}): OpenSource {
  try {
    if (!allowsGaps(plan, source.adapter)) assertCoverage(source.catalog);
    return source;
  } catch (error) {
    const advice = 'To serve the rest, pass --allow-gaps or set "allowGaps": true on the source.';
    throw setupError('coverage_gap', `${messageOf(error)}\n${advice}`);
  }
}
