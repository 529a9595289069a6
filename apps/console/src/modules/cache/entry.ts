// An entry is three lines: a digest of the rest, what a start needs, and what only the first call needs.
import { mkdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { messageOf } from '@verbport/schema-core';
import { COMPILER_SCRIPT, HOST_SCRIPT } from '../../function-scripts.js';
import type { Load, Loaded } from '../messages.js';
import type { ModuleOptions } from '../options.js';
import { areUnchanged, digest, type Fingerprints } from './fingerprints.js';

const VERSION = 1;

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
    // It holds code that will be run.
    const { uid } = statSync(file);
    if (uid !== (process.getuid?.() ?? uid)) throw new Error('it belongs to another user');
    const [seal, head = '', body = ''] = readFileSync(file, 'utf8').split('\n');
    if (seal !== digest(head + body)) throw new Error('it is damaged');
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
    replaceFile(file, [digest(head + body), head, body].join('\n'));
  } catch (error) {
    options.onWarning?.(
      `The module "${options.name}" could not be cached (${messageOf(error)}), so every start will compile it. ` +
        'Set VERBPORT_CACHE to a folder that you can write to.',
    );
  }
}

function replaceFile(file: string, text: string): void {
  const draft = `${file}.${process.pid}.draft`;
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  try {
    writeFileSync(draft, text, { mode: 0o600, flag: 'wx' });
    renameSync(draft, file);
  } finally {
    rmSync(draft, { force: true });
  }
}

function entryFile({ cacheFolder, file, name, cwd, env }: ModuleOptions): string | undefined {
  return cacheFolder && join(cacheFolder, `${digest(JSON.stringify([file, name, cwd, env]))}.module`);
}

// Another build of the console may read the same module differently.
function ownBuild(): string {
  return [COMPILER_SCRIPT, HOST_SCRIPT].map((script) => statSync(script).ctimeMs).join(' ');
}
