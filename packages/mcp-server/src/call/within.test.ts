import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '@verbport/test-kit';
import { expect, it } from 'vitest';
import { shopClient } from '../testing/wire.js';
import { liesWithin, spellFolder } from './within.js';

const root = scratchFolder({ 'data/a/b/x': '', 'data-old/x': '', 'secret/deep/x': '' });
const links = {
  'data/out': '../secret/deep',
  'data/new': '../secret/new',
  'data/in': 'a/b',
  'data/loop': 'loop',
  shortcut: 'data',
};
for (const [link, target] of Object.entries(links)) symlinkSync(target, join(root, link));

it.each([
  'data',
  'data/a/b/x',
  './data/not/yet',
  'data/in/x',
  'shortcut/x',
  'data/..x',
  'data/*.csv',
  'data/a/*',
  'data/a/../b',
  "data/my café/it's year=2020/@x/12:30 (1).txt",
  join(root, 'data/x'),
])('lets %s through', (path) => expect(liesWithin(path, [join(root, 'data')], root)).toBe(true));

it.each([
  'data/../../x',
  'data-old/x',
  'data/out/x',
  'data/out/../x',
  'data/in/../../x',
  'data/new',
  'data/loop',
  'data/no/../out',
  'data/{..,a}/x',
  'data/.*/x',
  'data/.*',
  'data/**/../out/x',
  'data/**',
  'data/[.][.]/out/*',
  'data/*/x',
  'data/o*',
  'data/??',
  'data/@(..)/x',
  'data/a,/etc/hostname',
  'data/a,b',
  'data/a:/etc',
  'data/a /etc',
  'data/a=../../x',
  'data/a\n/etc',
  'data/$UP/x',
  'data/%UP%/x',
  '',
])('refuses %j', (path) => expect(liesWithin(path, [join(root, 'data')], root)).toBe(false));

it.each(['~/x', '@args', 'file:///x', 'host:x', '-'])('refuses %s, which a program may not read as a path', (path) => {
  expect(liesWithin(path, [root], root)).toBe(false);
});

it('holds a call to its folders', async () => {
  const { call, ran } = await shopClient({ constraints: [{ select: 'shop import --file', within: ['data'] }] });
  for (const file of ['data/../x', undefined]) expect((await call('shop_import', { file })).code).toBe('denied');
  await call('shop_import', { file: 'data/x' });
  expect(ran()).toEqual([['import', '--file=data/x']]);
});

it('spells a folder as a call in another folder must write it', () => {
  const spelt = [root, join(root, 'data'), join(root, 'secret')].map((cwd) => spellFolder(join(root, 'data'), cwd));
  expect(spelt).toEqual(['data', '.', join(root, 'data')]);
});

it('refuses a very long path, and very many', async () => {
  expect(liesWithin(`data/${'a/'.repeat(16_000)}`, [root], root)).toBe(false);
  const { call } = await shopClient({
    overrides: [{ select: 'shop import --file', multiple: true }],
    constraints: [{ select: 'shop import --file', within: ['data'] }],
  });
  expect((await call('shop_import', { file: Array(40_000).fill('data/x') })).text).toContain('at most 1000 paths');
});

it('stops a pattern that would backtrack for hours', async () => {
  const { call } = await shopClient({ constraints: [{ select: 'shop import --file', pattern: '([a-z]+-?)+' }] });
  expect((await call('shop_import', { file: `${'a'.repeat(60)}1` })).text).toContain('took too long');
  expect((await call('shop_import', { file: 'a-b' })).code).toBeUndefined();
});

it('names the tools by their prefix in a refusal', async () => {
  const { call } = await shopClient({ prefix: 'x', effects: { read: ['shop order list'] } });
  expect((await call('x_execute', { command: 'zzzzzz' })).text).toContain('Use x_search');
  expect((await call('x_execute_read', { command: 'shop import' })).text).toContain('Use x_execute.');
});

it.each([[{ command: 'shop import', arguments: { file: 'data/x' } }], [{ command: 'shop import --file data/x' }]])(
  'judges %j again when it leaves the queue',
  async (request) => {
    const constraints = [{ select: 'shop import --file', within: ['data'] }];
    const { call, ran, folder } = await shopClient({ constraints, maxRunning: 1, answerWithinSeconds: 0.1 });
    await call('shop_hold');
    await expect.poll(ran).toEqual([['hold']]);
    const { job } = await call('execute', request);
    mkdirSync(join(folder, 'data'));
    symlinkSync(join(root, 'secret'), join(folder, 'data/x'));
    writeFileSync(join(folder, 'release'), '');
    await expect.poll(async () => (await call('job', { id: job, action: 'wait' })).code).toBe('denied');
    expect(ran()).toEqual([['hold']]);
  },
);
