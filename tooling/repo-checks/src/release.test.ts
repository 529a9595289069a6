import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { publishedPackages, ROOT } from '@verbport/test-kit';
import { expect, test } from 'vitest';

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
