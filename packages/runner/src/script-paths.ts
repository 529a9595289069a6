import { fileURLToPath } from 'node:url';

/** The built preload that makes a Node process wait as a spare. */
export function sparePath(): string {
  return fileURLToPath(new URL('../dist/standalone/runner-spare.cjs', import.meta.url));
}

/** The built preload of a cold start. */
export function coldPreloadPath(): string {
  return fileURLToPath(new URL('../dist/standalone/runner-cold.cjs', import.meta.url));
}

/** The built script that cleans up after a host that was killed. */
export function reaperPath(): string {
  return fileURLToPath(new URL('../dist/standalone/runner-reaper.cjs', import.meta.url));
}
