import { readFileSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { findOclifRoot } from '@verbport/adapters-oclif/preload-path';

/** These choose the program themselves, so only starting them can tell. */
const PACKAGE_RUNNER = /^(npx|npm|pnpm|pnpx|yarn)(\.\w+)?$/;

/** A path that a shim gives from its own folder: `$basedir/../shop/bin/run.js`, `%dp0%\..\shop\bin\run`. */
const SHIM_TARGET = /(?:\$\{?\w+\}?|%~?dp0%?)[\\/]([^"'\s]+)/g;
const MAX_SHIM_BYTES = 16_384;

/** Whether a command may start an oclif program. It looks only at files, since every program is asked this. */
export function mayBeOclif(executable: string, args: readonly string[], cwd: string): boolean {
  const scripts = [executable, ...shimTargets(executable), ...args.map((word) => resolve(cwd, word))];
  return PACKAGE_RUNNER.test(basename(executable)) || scripts.some((script) => findOclifRoot(script) !== undefined);
}

function shimTargets(executable: string): string[] {
  if (statSync(executable).size > MAX_SHIM_BYTES) return [];
  const folder = dirname(realpathSync(executable));
  try {
    return [...readFileSync(executable, 'utf8').matchAll(SHIM_TARGET)].map(([, path = '']) => join(folder, path));
  } catch {
    // A file may be allowed to run and not to be read.
    return [];
  }
}
