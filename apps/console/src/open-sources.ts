import { setMaxListeners } from 'node:events';
import { resolve } from 'node:path';
import { tokenVariables } from '@verbport/mcp-server';
import { resolveSandbox } from '@verbport/runner';
import { type OpenSource, openSource } from '@verbport/sources';
import { CONFIG_NAME } from './config/flags.js';
import type { Setup } from './config/setup.js';
import { beforeEnd, endSignal } from './terminal/ending.js';
import { clearProgress, showProgress, warn } from './terminal/print.js';

/** Reads every source at once. The console's end ends the probes first. */
export async function openSources({ plans, settings, refresh, folder, file }: Setup): Promise<OpenSource[]> {
  setMaxListeners(0, endSignal);
  const withholdEnv = tokenVariables(settings);
  const sandbox = resolveSandbox(settings.sandbox, folder);
  // A config that a call left in the folder would be in force at the next start.
  const protect = [file ?? [], resolve(folder, CONFIG_NAME), resolve(CONFIG_NAME)].flat();
  const options = {
    guard: settings.guard,
    sandbox,
    protect,
    refresh,
    withholdEnv,
    signal: endSignal,
    onWarning: warn,
    onProgress: showProgress,
  };
  const opening = plans.map((plan) => openSource(plan, options));
  beforeEnd(() => Promise.allSettled(opening.map(async (source) => (await source).close?.())));
  const sources = await Promise.all(opening);
  clearProgress();
  return sources;
}
