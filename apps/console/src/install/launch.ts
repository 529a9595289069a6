import { createHash } from 'node:crypto';
import { cpSync, existsSync, readFileSync, realpathSync, renameSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, delimiter, dirname, join, relative, resolve } from 'node:path';
import { messageOf, setupError } from '@verbport/schema-core';
import { VERSION } from '../version.js';
import { dataFolder, type Machine } from './places.js';

// Where npx, pnpm dlx, yarn dlx and bunx unpack a package for one run.
const RUNNER_CACHE = /[\\/](_npx|pnpm(-cache)?[\\/]dlx|dlx-\d+|bunx-\d+-[^\\/]+)[\\/]/;
// fnm gives each shell a link of its own to the version in use.
const SHELL_LINK = /[\\/]fnm_multishells[\\/]/;

/** How to start the console tomorrow, from any folder and with any environment. */
export interface PinnedConsole {
  readonly node: string;
  readonly script: string;
  readonly path: string;
  /** Set where `script` lies in a copy that `keepCopy` is to make. */
  readonly copy?: { readonly from: string; readonly to: string };
}

/** Pins the running Node, the console at `script` and the present PATH, without what will not last. */
export function pinLaunch(machine: Machine, execPath: string, script: string): PinnedConsole {
  const folders = (machine.env.PATH ?? '')
    .split(delimiter)
    .filter((folder) => folder !== '' && existsSync(folder) && !RUNNER_CACHE.test(`${folder}/`))
    .map((folder) => (SHELL_LINK.test(folder) ? realpathSync(folder) : resolve(folder)));
  // A package manager's link outlives an upgrade, which removes the versioned file behind it.
  const isThisNode = (file: string): boolean => existsSync(file) && realpathSync(file) === realpathSync(execPath);
  const node = folders.map((folder) => join(folder, basename(execPath))).find(isThisNode) ?? execPath;
  const path = [...new Set([...folders, dirname(node)])].join(delimiter);
  if (!RUNNER_CACHE.test(script)) return { node, script, path };

  const from = resolve(script, '../..');
  // Two builds from git may have one version. The script names its chunks by their content.
  const build = createHash('sha256').update(readFileSync(script)).digest('hex');
  const to = join(dataFolder(machine), 'verbport', `${VERSION}-${build.slice(0, 8)}`);
  return { node, script: join(to, relative(from, script)), path, copy: { from, to } };
}

/** Copies the console, and the packages that it depends on, out of a cache that may be cleared. */
export function keepCopy({ copy }: PinnedConsole): void {
  if (!copy || existsSync(copy.to)) return;
  const draft = `${copy.to}.${process.pid}.tmp`;
  try {
    copyPackage(copy.from, draft);
    renameSync(draft, copy.to);
  } catch (error) {
    rmSync(draft, { recursive: true, force: true });
    const advice = 'Install it with "npm install --global verbport", and run this again.';
    throw setupError('unwritable_file', `Cannot copy Verbport to ${copy.to} (${messageOf(error)}). ${advice}`);
  }
}

function copyPackage(from: string, to: string): void {
  const manifest = join(from, 'package.json');
  cpSync(from, to, { recursive: true, dereference: true, filter: (path) => path !== join(from, 'node_modules') });
  for (const name of Object.keys(JSON.parse(readFileSync(manifest, 'utf8')).dependencies ?? {})) {
    const folder = dirname(createRequire(manifest).resolve(`${name}/package.json`));
    copyPackage(folder, join(to, 'node_modules', name));
  }
}
