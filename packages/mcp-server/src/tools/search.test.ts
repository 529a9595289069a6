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

it('describes a verb that has required parameters, without validating', async () => {
  const { call, ran } = await shopClient();
  expect((await call('describe', { command: 'order rm' })).text).toBe(
    'shop order delete [destructive, needs approval]: Delete an order\nAliases: rm\n- id (string, required)\n- yes (boolean)\n- token (string)',
  );
  expect(ran()).toEqual([]);
});

it('shortens help before it drops a parameter from a description', async () => {
  const { call } = await withVerbs([{ path: ['fetch'], summary: '', parameters: options(400) }]);
  const { text } = await call('describe', { command: 'fetch' });
  expect(text).toContain('- option_399 (string): Sets a thing.');
  expect(text.length).toBeLessThanOrEqual(24_000);
});
