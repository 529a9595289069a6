import { expect, it } from 'vitest';
import { shopClient } from '../testing/wire.js';

it("spells out what is hidden in a program's help, wherever that is shown, and leaves the rest", async () => {
  const help = '\x1b[8mOpen <file>\u202e\u{e0041} 👩\u200d💻';
  const verbs = [{ path: ['open'], summary: help, parameters: [{ name: 'file', type: 'string', help }] }];
  const sources = (shop) => [{ ...shop, catalog: { ...shop.catalog, verbs } }];
  const { call, client } = await shopClient({ surface: 'full' }, {}, { sources });
  const { description, inputSchema } = (await client.listTools()).tools.at(-1);
  const shown = '\\u001b[8mOpen <file>\\u202e\\U000e0041 👩\u200d💻';
  expect([description, inputSchema.properties.file.description]).toEqual([shown, shown]);
  for (const { text } of [await call('search', { query: 'open' }), await call('describe', { command: 'open' })]) {
    expect(text.split(shown)).toHaveLength(3);
  }
});
