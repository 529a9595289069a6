import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Catalog } from '@verbport/schema-core';
import { bareEnv, scratchFolder } from '@verbport/test-kit';
import { expect, test } from 'vitest';
import { oclifPreloadUrl } from '../preload-path.js';
import { commandSource, RELEASES, writeProgram } from '../testing/program.js';

function probe(root: string, words: string[] = [], script = 'bin/run.js') {
  const folder = scratchFolder();
  const env = bareEnv({ VERBPORT_CAPTURE: folder, NODE_OPTIONS: `--import ${oclifPreloadUrl()}` });
  const stdout = execFileSync(process.execPath, [join(root, script), ...words, '--help'], { env, stdio: 'pipe' });
  const [name] = readdirSync(folder);
  const capture: { catalog?: Catalog; files?: string[] } = name
    ? JSON.parse(readFileSync(join(folder, name), 'utf8'))
    : {};
  return { ...capture, stdout: String(stdout), paths: capture.catalog?.verbs.map(({ path }) => path.join(' ')) };
}

const FILES = {
  'commands/order/list.js': commandSource("aliases: ['order:ls'], flags: { limit: Flags.integer({ min: 1 }) }"),
  'commands/broken.js': "throw new Error('no driver');",
  'hook.js': "module.exports = async () => console.log('hook ran');",
  'scripts/other.js': "console.log('other ran');",
  'node_modules/shop-plugin/package.json': JSON.stringify({
    name: 'shop-plugin',
    version: '1.0.0',
    main: 'package.json',
    files: [],
    oclif: { commands: './commands' },
  }),
  'node_modules/shop-plugin/oclif.manifest.json': JSON.stringify({
    version: '1.0.0',
    commands: { 'stock:count': { id: 'stock:count', aliases: [], flags: {}, args: {} } },
  }),
};

const OCLIF = { topicSeparator: ' ', plugins: ['shop-plugin'], hooks: { init: './hook.js' } };

test.each(RELEASES)('an oclif %s program and its plugins are read, and nothing of it runs', (release) => {
  const root = writeProgram(release, OCLIF, FILES);
  const { catalog, files, paths, stdout } = probe(root);
  expect(paths).toEqual(['order list', 'stock count']);
  expect(catalog?.verbs[0]?.parameters).toMatchObject([{ name: 'limit', type: 'integer', minimum: 1 }]);
  expect(catalog?.gaps).toEqual([{ path: ['broken'], reason: expect.stringContaining('no driver') }]);
  expect(files).toContain(join(root, 'commands/order/list.js'));
  expect(files).toContain(join(root, 'node_modules/shop-plugin/oclif.manifest.json'));
  expect(stdout).toBe('');
});

test.each(RELEASES)(
  'in oclif %s, a command that lacks a dependency is a gap, and a shared module is not',
  (release) => {
    const files = { 'commands/sync.js': "require('absent-driver');", 'commands/shared.js': 'exports.limit = 1;' };
    const root = writeProgram(release, {}, files);
    const gaps = probe(root).catalog?.gaps;
    expect(gaps).toEqual([{ path: ['sync'], reason: expect.stringContaining('absent-driver') }]);
    expect(gaps?.[0]?.reason).not.toContain(root);
  },
);

test('a program of one command has a root verb', () => {
  const oclif = { commands: { strategy: 'single', target: './only.js' } };
  expect(probe(writeProgram(4, oclif, { 'only.js': commandSource('') })).paths).toEqual(['']);
});

test('words before every call select a part of the tree', () => {
  expect(probe(writeProgram(4, OCLIF, FILES), ['order']).catalog).toMatchObject({
    verbs: [{ path: ['list'] }],
    gaps: [],
  });
});

test("another script of the program's project is left to run", () => {
  expect(probe(writeProgram(4, OCLIF, FILES), [], 'scripts/other.js')).toEqual({ stdout: 'other ran\n' });
});
