import type { SelfOptions, Served } from './self/options.js';

export type { SelfOptions } from './self/options.js';

/**
 * Serves this very program over MCP, then ends the process: with 0 when its client leaves, with 2 after a bad set-up.
 * Each call starts the same script again. Nothing else is loaded until this runs.
 */
export async function serveSelf(catalog: Served | Promise<Served>, options: SelfOptions = {}): Promise<never> {
  // The catalog may fail while the server is still loading, and is reported once it has.
  Promise.resolve(catalog).catch(() => {});
  const { runSelf } = await import('./self/run-self.js');
  return runSelf(catalog, options);
}
