// An entry is two lines: what a start needs, and what only the first call needs.
import { closeSync, readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { messageOf } from '@verbport/schema-core';
import { removeOldEntries } from '../../discovery/cache/index.js';
import { openSealed, writeSealed } from '../../discovery/cache/sealed-file.js';
import { COMPILER_SCRIPT, HOST_SCRIPT } from '../../function-scripts.js';
import type { Load, Loaded } from '../messages.js';
import type { ModuleOptions } from '../options.js';
import { areUnchanged, digest, type Fingerprints } from './fingerprints.js';

const VERSION = 2;

/** A module as the compiler left it. */
export interface Build {
  readonly fingerprints: Fingerprints;
  readonly load: () => Load;
}

/** A build, and what it served when it was last loaded. */
export interface Entry extends Build {
  readonly loaded: Loaded;
}

/** The module's entry, if it still holds. A fault of the cache is a warning, never a failure. */
export function readEntry(options: ModuleOptions): Entry | undefined {
  const file = entryFile(options);
  if (!file) return undefined;
  try {
    const [head = '', body = ''] = readSealed(file).split('\n');
    const { version, build, loaded, fingerprints } = JSON.parse(head);
    const holds = version === VERSION && build === ownBuild() && areUnchanged(fingerprints);
    return holds ? { loaded, fingerprints, load: () => JSON.parse(body) } : undefined;
  } catch (error) {
    if (['ENOENT', 'ENOTDIR'].includes((error as NodeJS.ErrnoException).code ?? '')) return undefined;
    options.onWarning?.(`The cached module ${file} cannot be used (${messageOf(error)}), so it is being read again.`);
    return undefined;
  }
}

/** Replaces the module's entry in one step, with a file that only its owner can read. */
export function writeEntry(options: ModuleOptions, { loaded, fingerprints, load }: Entry): void {
  const file = entryFile(options);
  if (!file) return;
  const head = JSON.stringify({ version: VERSION, build: ownBuild(), loaded, fingerprints });
  const body = JSON.stringify(load());
  try {
    writeSealed(file, Buffer.from(`${head}\n${body}`));
    removeOldEntries(dirname(file));
  } catch (error) {
    options.onWarning?.(
      `The module "${options.name}" could not be cached (${messageOf(error)}), so every start will compile it. ` +
        'Set VERBPORT_CACHE to a folder that you can write to.',
    );
  }
}

function readSealed(file: string): string {
  const descriptor = openSealed(file);
  try {
    return readFileSync(descriptor, 'utf8');
  } finally {
    closeSync(descriptor);
  }
}

function entryFile({ cacheFolder, file, name, cwd, env }: ModuleOptions): string | undefined {
  return cacheFolder && join(cacheFolder, `${digest(JSON.stringify([file, name, cwd, env]))}.module`);
}

// Another build of the console may read the same module differently.
function ownBuild(): string {
  return [COMPILER_SCRIPT, HOST_SCRIPT].map((script) => statSync(script).ctimeMs).join(' ');
}
