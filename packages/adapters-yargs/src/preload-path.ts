import { fileURLToPath } from 'node:url';

/** The script to give `node --require`. With `VERBPORT_CAPTURE` set to a folder, it saves a yargs program's catalog there. */
export function yargsPreloadPath(): string {
  return fileURLToPath(new URL('../dist/standalone/yargs-preload.cjs', import.meta.url));
}
