import { fileURLToPath } from 'node:url';

/** The file for `node --require`, which reads the tree of an unmodified program when `VERBPORT_CAPTURE` names a folder. */
export function commanderPreloadPath(): string {
  return fileURLToPath(new URL('../dist/standalone/commander-preload.cjs', import.meta.url));
}
