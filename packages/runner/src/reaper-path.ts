import { fileURLToPath } from 'node:url';

/** The built script that cleans up after a host that was killed. */
export function reaperPath(): string {
  return fileURLToPath(new URL('../dist/standalone/runner-reaper.cjs', import.meta.url));
}
