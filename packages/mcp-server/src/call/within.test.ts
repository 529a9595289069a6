import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '@verbport/test-kit';
import { expect, it } from 'vitest';
import { shopClient } from '../testing/wire.js';
import { liesWithin } from './within.js';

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
