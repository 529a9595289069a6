import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { installPackages, publishedPackages, ROOT, scratchFolder, type WorkspacePackage } from '@verbport/test-kit';
import type { Check } from './check.js';
import { run } from './fresh-machine.js';

const LINTERS = ['publint@0.3.25', '@arethetypeswrong/cli@0.18.5'];
const BELONGS = /^(dist\/.+|package\.json|README\.md|CHANGELOG\.md|LICENSE|\w+\.schema\.json)$/;
const STRAY = /\.test\.|\/testing\/|\.tsbuildinfo$|(?<!\.d)\.ts$/;

/** A published package, packed as a release packs it. */
export interface Tarball extends WorkspacePackage {
  readonly file: string;
}

/** Packs every published package. pnpm, which a release uses, adds the licence to each. */
export function packAll(): Tarball[] {
  const [packages, folder] = [publishedPackages(), scratchFolder()];
  const filters = packages.map(({ name }) => `--filter=${name}`);
  run(ROOT, 'node', 'scripts/tool.mjs', 'pnpm', ...filters, 'pack', '--pack-destination', folder);
  return packages.map((manifest) => {
    const stem = manifest.name.replace('@', '').replace('/', '-');
    const file = readdirSync(folder).find((name) => name.replace(/-\d+\.\d+\..*$/, '') === stem);
    assert(file, `${manifest.name} was not packed.`);
    return { ...manifest, file: join(folder, file) };
  });
}

/** For each tarball: what it holds, and what publint and "Are the types wrong?" make of it. */
export function tarballChecks(tarballs: readonly Tarball[]): Check[] {
  return tarballs.map((tarball) => ({
    title: `${tarball.name}: contents, publint, attw`,
    run: () => {
      checkContents(tarball);
      lint(tarball);
    },
  }));
}

function checkContents({ file }: Tarball): void {
  const paths = run(ROOT, 'tar', '-tzf', file).trim().replaceAll('package/', '').split('\n');
  const strays = paths.filter((path) => !BELONGS.test(path) || STRAY.test(path));
  assert(strays.length === 0, `${basename(file)} holds ${strays.join(', ')}.`);
  for (const needed of ['LICENSE', 'README.md']) assert(paths.includes(needed), `${basename(file)} lacks ${needed}.`);
  assert.doesNotMatch(run(ROOT, 'tar', '-xOzf', file, 'package/package.json'), /"(workspace|catalog):/);
}

function lint({ file, exports = {} }: Tarball): void {
  const tools = installPackages(LINTERS);
  run(tools, 'node_modules/.bin/publint', 'run', file, '--strict');
  // A preload or a schema is used by its path, and has no types.
  const typed = Object.keys(exports).filter((subpath) => typeof exports[subpath] !== 'string');
  if (typed.length > 0) run(tools, 'node_modules/.bin/attw', file, '--profile=esm-only', '--entrypoints', ...typed);
}
