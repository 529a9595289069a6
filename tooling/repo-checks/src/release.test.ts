import { execFileSync } from 'node:child_process';
import { chmodSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { publishedPackages, ROOT, scratchFolder } from '@verbport/test-kit';
import { expect, test } from 'vitest';
import { readPages } from './docs/page.js';

const read = (...path: string[]) => readFileSync(join(ROOT, ...path), 'utf8');

test('the lockfile names no registry, so it installs from any mirror', () => {
  expect(read('pnpm-lock.yaml').match(/.*(resolution|tarball).*:\/\/.*/g)).toBeNull();
});

test('a package that was never released has a changeset', () => {
  const changesets = readdirSync(join(ROOT, '.changeset')).map((name) => read('.changeset', name));
  const isNamed = (name: string) => changesets.some((text) => new RegExp(`^['"]?${name}['"]?: `, 'm').test(text));
  const unreleased = publishedPackages().filter(({ folder }) => read(folder, 'package.json').includes('"0.0.0"'));
  expect(unreleased.map(({ name }) => name).filter((name) => !isNamed(name))).toEqual([]);
});

test('an install from git, which takes the root, gets what the console needs', () => {
  const [root, app] = ['.', 'apps/console'].map((folder) => JSON.parse(read(folder, 'package.json')));
  expect(root.dependencies).toEqual(app.dependencies);
  expect(root.files).toEqual([...app.files, 'package.json'].map((name) => `apps/console/${name}`));
});

test('a published package names its dependencies in a form that npm knows, so that `npm pack` works', () => {
  const ranges = publishedPackages().flatMap(({ name, folder }) => {
    const { dependencies, peerDependencies } = JSON.parse(read(folder, 'package.json'));
    return Object.entries({ ...dependencies, ...peerDependencies }).map((entry) => `${name} needs ${entry.join(' ')}`);
  });
  expect(ranges.filter((line) => /workspace:|catalog:/.test(line))).toEqual([]);
});

test('each of our own packages is linked from the workspace, and never taken from a registry', () => {
  expect(read('pnpm-lock.yaml').match(/@verbport\/[\w-]+@.*/g)).toBeNull();
});

test('no page takes our packages from a registry, and each install from git has the flag that npm 12 needs', () => {
  const commands = readPages().flatMap(({ path }) => read(path).match(/\b(npm (install|i|add)|npx) [^`\n]+/g) ?? []);
  const fromGit = commands.filter((command) => command.includes('git+'));
  expect(fromGit).not.toEqual([]);
  expect(fromGit.filter((command) => !command.includes('--allow-git=all'))).toEqual([]);
  expect(commands.filter((command) => /^(npm \w+|npx)( -\S+)* @?verbport\b/.test(command))).toEqual([]);
});

test.skipIf(process.platform === 'win32')(
  'a release names its repository in each package, as trusted publishing needs',
  () => {
    // This is the only npm on PATH, so nothing is edited or published.
    const bin = scratchFolder({ npm: '#!/bin/sh\necho "$*"\n' });
    chmodSync(join(bin, 'npm'), 0o755);
    const env = { PATH: bin, GITHUB_SERVER_URL: 'https://example.com', GITHUB_REPOSITORY: 'a/b' };
    const calls = execFileSync(process.execPath, [join(ROOT, 'scripts/publish.mjs')], { env, encoding: 'utf8' });
    const named = [...calls.matchAll(/repository=(.*)/g)].map(([, json]) => JSON.parse(json));
    const url = 'git+https://example.com/a/b.git';
    expect(new Set(named)).toEqual(
      new Set(publishedPackages().map(({ folder }) => ({ type: 'git', url, directory: folder }))),
    );
    expect(calls).toMatch(/changeset -- publish\n$/);
  },
);
