import { mkdirSync, readdirSync, readFileSync, statSync, truncateSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Catalog } from '@verbport/schema-core';
import { scratchFolder } from '@verbport/test-kit';
import { afterEach, expect, test, vi } from 'vitest';
import { cacheFolder } from './folder.js';
import { cacheKey, lastingVariables } from './key.js';
import { cacheSlot } from './slot.js';

const KEY = cacheKey('x');
const catalog: Catalog = {
  version: 1,
  name: 'café',
  verbs: [
    {
      path: ['brew'],
      summary: 'Brühen ☕',
      parameters: [{ name: 'size', type: 'string', help: '大' }],
      argv: ['brew'],
    },
    { path: ['pour'], aliases: ['p'], effect: 'write', summary: '', parameters: [{ name: 'cups', type: 'integer' }] },
  ],
  gaps: [],
};

function savedSlot(adapter = 'commander') {
  const program = scratchFolder({ 'cli.js': 'one' });
  const folder = join(scratchFolder(), 'cache');
  const warnings: string[] = [];
  const open = () => cacheSlot('x', { cacheFolder: folder, onWarning: (message) => warnings.push(message) });
  open().save({ adapter, catalog, files: [join(program, 'cli.js')] });
  return { program, folder, file: join(folder, `${KEY}.catalog`), warnings, open };
}

afterEach(() => vi.useRealTimers());

test('a catalog comes back as it was saved, also through a spread, from a private file', () => {
  const { open, file, folder, warnings } = savedSlot();
  const entry = open().load();
  expect({ ...entry?.catalog.verbs[1] }).toEqual(catalog.verbs[1]);
  expect(JSON.parse(JSON.stringify(entry?.catalog))).toEqual(catalog);
  expect([statSync(folder).mode & 0o777, statSync(file).mode & 0o777]).toEqual([0o700, 0o600]);
  expect([readdirSync(folder), warnings]).toEqual([[`${KEY}.catalog`], []]);
});

test('an entry of version 1 still reads', () => {
  const head = `{"adapter":"yargs","catalog":{"version":1,"name":"x","gaps":[]},"stamps":[],"outlines":[{"path":["a"]}],"ends":[32]}\n`;
  const label = `{"version":1,"headBytes":${head.length}}`.padEnd(63);
  const folder = scratchFolder({ [`${KEY}.catalog`]: `${label}\n${head}{"summary":"A","parameters":[]}\n` });
  utimesSync(join(folder, `${KEY}.catalog`), 1000, 1000);
  const entry = cacheSlot('x', { cacheFolder: folder, onWarning: expect.unreachable }).load();
  expect(entry?.catalog.verbs).toEqual([{ path: ['a'], summary: 'A', parameters: [] }]);
});

test('parameters that are first read after another server replaced the entry are still the right ones', () => {
  const { open } = savedSlot();
  const entry = open().load();
  open().save({ adapter: 'commander', catalog: { ...catalog, verbs: [] }, files: [] });
  expect(entry?.catalog.verbs[1]?.parameters).toEqual([{ name: 'cups', type: 'integer' }]);
});

test.each([
  ['cli.js', false],
  ['new-command.js', false],
  ['data.json', true],
])('after %s is written beside the program, the entry holds: %s', (name, holds) => {
  const { open, program } = savedSlot();
  writeFileSync(join(program, name), 'other');
  expect(open().load() !== undefined).toBe(holds);
});

test('a new folder renews the entry only inside a folder that holds commands', () => {
  const { open, program } = savedSlot();
  const commands = join(program, 'commands');
  mkdirSync(commands);
  expect(open().load()).toBeDefined();
  open().save({ adapter: 'oclif', catalog, files: [commands] });
  expect(open().load()?.adapter).toBe('oclif');
  mkdirSync(join(commands, 'topic'));
  expect(open().load()).toBeUndefined();
});

test('only what was read from help expires', () => {
  const slots = [savedSlot('help'), savedSlot('yargs')];
  vi.setSystemTime(Date.now() + 25 * 60 * 60 * 1000);
  expect(slots.map(({ open }) => open().load()?.adapter)).toEqual([undefined, 'yargs']);
});

test('a program that changed while it was being read is not cached', () => {
  const file = join(scratchFolder({ 'cli.js': '' }), 'cli.js');
  const folder = scratchFolder();
  vi.setSystemTime(Date.now() - 60_000);
  cacheSlot('x', { cacheFolder: folder, onWarning: expect.unreachable }).save({
    adapter: 'yargs',
    catalog,
    files: [file],
  });
  expect(readdirSync(folder)).toEqual([]);
});

test.each<[string, (file: string) => void]>([
  ['emptied', (file) => truncateSync(file)],
  ['cut short', (file) => truncateSync(file, statSync(file).size - 5)],
  ['replaced', (file) => writeFileSync(file, 'null')],
  ['edited in place', (file) => writeFileSync(file, readFileSync(file, 'utf8').replace('cups', 'mugs'))],
])('an entry that was %s is a warning and a miss', (_name, damage) => {
  const { open, file, warnings } = savedSlot();
  damage(file);
  expect(open().load()).toBeUndefined();
  expect(warnings).toEqual([expect.stringContaining('being read again')]);
});

test('a folder that cannot be made is one warning that gives the way out', () => {
  const warnings: string[] = [];
  const cacheFolder = join(scratchFolder({ file: '' }), 'file/cache');
  const slot = cacheSlot('x', { cacheFolder, onWarning: (message) => warnings.push(message) });
  slot.load();
  slot.save({ adapter: 'yargs', catalog, files: [] });
  expect(warnings).toEqual([expect.stringContaining('VERBPORT_CACHE')]);
});

test('saving removes month-old entries, and nothing that is not ours', () => {
  const { open, folder } = savedSlot();
  for (const name of [`${'b'.repeat(32)}.catalog`, 'notes.txt']) {
    writeFileSync(join(folder, name), '');
    utimesSync(join(folder, name), 1000, 1000);
  }
  open().save({ adapter: 'yargs', catalog, files: [] });
  expect(readdirSync(folder)).toEqual([`${KEY}.catalog`, 'notes.txt']);
});

test('the key follows the program and its settings, but not the terminal it was started from', () => {
  const keyOf = (program: string[], env: NodeJS.ProcessEnv) => cacheKey([program, lastingVariables(env)]);
  const key = keyOf(['x'], { A: '1', B: '2' });
  expect(keyOf(['x'], { B: '2', A: '1', OLDPWD: '/', TERM_SESSION_ID: '7', EDITOR_PID: '9' })).toBe(key);
  expect(keyOf(['x'], { A: '1', B: '3' })).not.toBe(key);
  expect(keyOf(['y'], { A: '1', B: '2' })).not.toBe(key);
});

test("the folder is the system's own for caches, unless one is named", () => {
  expect(cacheFolder({}, 'darwin')).toMatch(/Library\/Caches\/verbport$/);
  expect(cacheFolder({ XDG_CACHE_HOME: 'relative' }, 'linux')).toMatch(/\/\.cache\/verbport$/);
  expect(cacheFolder({ XDG_CACHE_HOME: '/c' }, 'linux')).toBe('/c/verbport');
  expect(cacheFolder({ XDG_CACHE_HOME: '/c', VERBPORT_CACHE: '/v' }, 'linux')).toBe('/v');
});
