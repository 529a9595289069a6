import { expect, it } from 'vitest';
import { shopClient } from '../testing/wire.js';

const withVerbs = (verbs) =>
  shopClient({}, {}, { sources: (shop) => [{ ...shop, catalog: { ...shop.catalog, verbs } }] });
const options = (count) =>
  Array.from({ length: count }, (_, n) => ({
    name: `option_${n}`,
    type: 'string',
    help: `Sets a thing. ${'Words. '.repeat(40)}`,
  }));

it('gives the best hit with all that is needed to call it', async () => {
  const { call } = await shopClient();
  expect((await call('search', { query: 'list orders', limit: 2 })).text).toMatch(
    /^shop order list \[read\]: List orders\n- limit \(integer, default 10\): How many\n\nshop order \w+ .*\n2 of 3\. More: cursor "/,
  );
});

it('pages through every permitted verb when there is no query', async () => {
  const { call } = await shopClient({ deny: ['shop hold'] });
  const first = await call('search', { limit: 3 });
  const second = await call('search', { limit: 3, cursor: first.cursor });
  expect([...first.commands, ...second.commands]).toEqual([
    'shop order list',
    'shop order add',
    'shop order delete',
    'shop import',
    'shop fail',
  ]);
  expect([first.total, second.cursor]).toEqual([5, undefined]);
  expect((await call('search', { query: 'order', cursor: first.cursor })).code).toBe('invalid_arguments');
});

it('admits when nothing matches', async () => {
  const { call } = await shopClient();
  expect(await call('search', { query: 'zebra' })).toMatchObject({
    status: 'ok',
    commands: [],
    total: 0,
    text: expect.stringContaining('No command'),
  });
});

it('is not flooded by a hundred options, and explains the ones that matter', async () => {
  const parameters = [
    ...options(100),
    { name: 'region', type: 'string', required: true },
    { name: 'snapshot', type: 'boolean' },
  ];
  const { call } = await withVerbs([{ path: ['launch'], summary: 'Launch a server', parameters }]);
  const { text } = await call('search', { query: 'launch from a snapshot' });
  expect(text).toContain('- region (string, required)\n- snapshot (boolean)');
  expect(text.length).toBeLessThan(3000);
});
