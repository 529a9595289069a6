export { findOclifRoot } from './preload/find-root.js';

/** The URL to give `node --import`. With `VERBPORT_CAPTURE` set to a folder, it saves an oclif program's catalog there. */
export function oclifPreloadUrl(): string {
  return new URL('../dist/standalone/oclif-preload.mjs', import.meta.url).href;
}
