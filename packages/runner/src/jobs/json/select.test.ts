import fc from 'fast-check';
import { expect, test } from 'vitest';
import { selectFields } from './select.js';

async function select(chunks: Iterable<string>, ...fields: string[]) {
  let text = '';
  const selected = await selectFields(chunks, fields, (piece) => {
    text += piece;
  });
  return { text, ...selected };
}

const ORDERS =
  '{"total": 2, "items": [{"id": 1, "by": {"name": "a", "age": 3}}, {"id": 2, "by": null}], "a.b": {"c": 1}}';

test.each([
  [['total'], { total: 2 }],
  [['items.id', 'total'], { total: 2, items: [{ id: 1 }, { id: 2 }] }],
  [['items.by.name'], { items: [{ by: { name: 'a' } }, { by: null }] }],
  [['items.by', 'items.by.name'], { items: [{ by: { name: 'a', age: 3 } }, { by: null }] }],
  [['items.1.id'], { items: [{ id: 2 }] }],
  [['$.items[*].id', '.items[0].by.age'], { items: [{ id: 1, by: { age: 3 } }, { id: 2 }] }],
  [['a.b.c'], { 'a.b': { c: 1 } }],
])('%j keeps just those fields, in their shape', async (fields, expected) => {
  const { text, missing } = await select([ORDERS], ...fields);
  expect([JSON.parse(text), missing]).toEqual([expected, []]);
});

test('numbers are copied as written', async () => {
  expect((await select(['{"id":12345678901234567890,"x":1.10}'], 'id', 'x')).text).toBe(
    '{"id":12345678901234567890,"x":1.10}',
  );
});

test('JSON Lines stay lines', async () => {
  expect((await select(['{"a":1,"b":2}\n{"a":3}\n'], 'a')).text).toBe('{"a":1}\n{"a":3}');
});

test('a missing field is named, beside those that were there', async () => {
  expect(await select([ORDERS], 'items.name', 'total')).toMatchObject({
    missing: ['items.name'],
    present: ['total', 'items', 'items.id', 'items.by', 'a.b'],
  });
});

test('an empty list lacks no field', async () => {
  expect(await select(['{"items":[]}'], 'items.id')).toMatchObject({ text: '{"items":[]}', missing: [] });
});

test.each([
  '',
  'hello',
  '{"a":1',
  '{"a":1,}',
  '[1,]',
  '[1 2]',
  '{"a"}',
  '{"a":}',
  '{a:1}',
  '"open',
  '[01]',
  '{"a":1}]',
  '['.repeat(5000),
])('text that is not JSON is refused (%#)', async (text) => {
  await expect(select([text], 'a')).rejects.toThrow(SyntaxError);
});

test('any value comes through unchanged, wherever the chunks are cut', async () => {
  const property = fc.asyncProperty(
    fc.jsonValue({ stringUnit: 'grapheme' }),
    fc.string(),
    fc.integer({ min: 1, max: 9 }),
    async (value, other, size) => {
      const text = JSON.stringify({ [`${other}\\"`]: [value, other], kept: [value, `${other}\\"`] }, null, 1);
      const selected = await select(text.match(new RegExp(`[^]{1,${size}}`, 'gu')) ?? [], 'kept');
      expect(selected.text).toBe(JSON.stringify({ kept: [value, `${other}\\"`] }));
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 200 });
});
