import { REVISIONS } from '@verbport/test-kit/client';
import { describe, expect, it } from 'vitest';
import { shopClient } from './testing/wire.js';

const printing = (script) => ({ files: { 'shop.cjs': script }, source: { output: 'json' } });
const WARN = 'console.error("a day old");';

describe('the structure of a result, which some clients show in place of its text', () => {
  it.each([
    ['console.log(\'{"tea":7}\')', { tea: 7 }],
    [`${WARN} console.log('{"tea":7}')`, { tea: 7, _notes: expect.stringContaining('a day old') }],
    [`${WARN} console.log('[7]')`, { result: [7], _notes: expect.stringContaining('a day old') }],
    [`${WARN} console.log('{"_notes":7}')`, undefined],
  ])('says all that the text does, or is not sent: %s', async (script, structured) => {
    const { call } = await shopClient({}, {}, printing(script));
    expect((await call('shop_order_list')).structured).toEqual(structured);
  });

  it('keeps the warning when fields are selected', async () => {
    const { call } = await shopClient({}, {}, printing(`${WARN} console.log('{"tea":7,"jam":1}')`));
    const { structured } = await call('execute', { command: 'order list', fields: ['tea'] });
    expect(structured).toEqual({ tea: 7, _notes: expect.stringContaining('a day old') });
  });
});

describe.each(REVISIONS)('Codex, on revision %s', (revision) => {
  const codex = { revision, name: 'codex-mcp-client' };
  const rows = { files: { 'shop.cjs': 'for (let n = 0; n < 1000; n++) console.log("row " + n + " 茶茶茶茶")' } };

  it('gets a long output in pages that it does not cut, where another client gets it whole', async () => {
    const { call } = await shopClient({}, codex, rows);
    const pages = [await call('shop_order_list')];
    for (const { text } of pages) {
      expect(Buffer.byteLength(text)).toBeLessThan(11_900);
      const readOn = /job (\{"id".*?\})/.exec(text)?.[1];
      if (readOn) pages.push(await call('job', JSON.parse(readOn)));
    }
    expect(new Set(pages.flatMap(({ text }) => text.match(/row \d+ 茶{4}/g))).size).toBe(1000);
    const other = await shopClient({}, { revision }, rows);
    expect((await other.call('shop_order_list')).text.match(/row/g)).toHaveLength(1000);
  });

  it('gets a long list of commands in pages too', async () => {
    const verbs = Array.from({ length: 90 }, (_, n) => ({ path: [`v${n}`], summary: '茶'.repeat(60), parameters: [] }));
    const sources = (shop) => [{ ...shop, catalog: { ...shop.catalog, verbs } }];
    const { call } = await shopClient({}, codex, { sources });
    const first = await call('search', { limit: 100 });
    const second = await call('search', { limit: 100, cursor: first.cursor });
    expect(Buffer.byteLength(first.text)).toBeLessThan(11_900);
    expect([...first.commands, ...second.commands]).toEqual(verbs.map(({ path }) => `shop ${path[0]}`));
  });
});

it.each([
  ['0', { result: '0\n' }],
  ['[1]', { result: '[1]\n' }],
  ['{}', undefined],
  ['7 cups', undefined],
])('Gemini CLI, which takes text for structure and wants an object there, can read %s', async (text, structured) => {
  const files = { 'shop.cjs': `console.log('${text}')` };
  const gemini = await shopClient({}, { name: 'gemini-cli-mcp-client' }, { files });
  const answer = await gemini.call('shop_order_list');
  expect([answer.text, answer.structured]).toEqual([`${text}\n`, structured]);
  expect((await (await shopClient({}, {}, { files })).call('shop_order_list')).structured).toBeUndefined();
});
