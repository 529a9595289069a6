import { join, relative } from 'node:path';
import { scratchFolder } from '@verbport/test-kit';
import { expect, test } from 'vitest';
import { readSpecFile } from './fig-file.js';

const moduleOf = (spec: object) => `export default ${JSON.stringify(spec)};`;
const linking = (...names: string[]) => ({
  name: 'shop',
  subcommands: names.map((loadSpec, index) => ({ name: `group${index}`, loadSpec })),
});

test.each(['shop.mjs', 'shop/1.0.mjs'])('reads %s with its neighbours, and lists their files', async (name) => {
  const folder = scratchFolder({
    [name]: moduleOf(linking('shop/order', 'shop/stock')),
    'shop/order.mjs': moduleOf({ name: 'order', subcommands: [{ name: 'list' }] }),
    'shop/stock/index.json': '\uFEFF{ "name": "stock" }',
  });
  const { catalog, files } = await readSpecFile({ file: join(folder, name), name: 'store' });
  expect(catalog).toMatchObject({
    name: 'store',
    verbs: [{ path: ['group0', 'list'] }, { path: ['group1'] }],
    gaps: [],
  });
  expect(files.map((file) => relative(folder, file))).toEqual([name, 'shop/order.mjs', 'shop/stock/index.json']);
});

test('makes a gap of a neighbour that is missing, broken or outside the folder', async () => {
  const folder = scratchFolder({
    'specs/shop.json': JSON.stringify(linking('lost', 'broken', '../outside')),
    'specs/broken.mjs': 'throw new Error("boom")',
    'outside.json': '{ "name": "x" }',
  });
  const { catalog } = await readSpecFile({ file: join(folder, 'specs/shop.json'), name: 'shop' });
  expect(catalog.gaps.map(({ reason }) => reason.split(': ')[1])).toEqual([
    'there is no lost.js or lost.json beside the spec',
    'boom',
    'its name leads out of the folder of specs',
  ]);
});

test.each([
  ['lost.mjs', 'There is no such file'],
  ['named.mjs', 'It has no default export'],
  ['other.json', 'This is not a Fig spec'],
  ['source.ts', 'A spec must end in'],
])('names %s and what is wrong with it', async (name, reason) => {
  const file = join(scratchFolder({ 'named.mjs': 'export const a = 1;', 'other.json': '[]', 'source.ts': '' }), name);
  await expect(readSpecFile({ file, name: 'shop' })).rejects.toMatchObject({
    name: 'SetupError',
    message: expect.stringContaining(`${file}: ${reason}`),
  });
});
