import { setMaxListeners } from 'node:events';
import { tokenVariables } from '@verbport/mcp-server';
import { type OpenSource, openSource } from '@verbport/sources';
import type { Setup } from './config/setup.js';
import { beforeEnd, endSignal } from './terminal/ending.js';
import { clearProgress, showProgress, warn } from './terminal/print.js';

/** Reads every source at once. The console's end ends the probes first. */
export async function openSources({ plans, settings, refresh }: Setup): Promise<OpenSource[]> {
  setMaxListeners(0, endSignal);
  const withholdEnv = tokenVariables(settings);
  const options = { refresh, withholdEnv, signal: endSignal, onWarning: warn, onProgress: showProgress };
  const opening = plans.map((plan) => openSource(plan, options));
  beforeEnd(() => Promise.allSettled(opening.map(async (source) => (await source).close?.())));
  const sources = await Promise.all(opening);
  clearProgress();
  return sources;
}
