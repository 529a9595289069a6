import { expect, test } from 'vitest';
import { describeGaps } from './gaps.js';

const verbs = [['order', 'list'], ['deploy']].map((path) => ({ path, summary: '', parameters: [] }));

test.each([
  [[['plugin'], ['ord']], '"shop" has 2 gaps. Not served: shop plugin, shop ord. "verbport'],
  [[[]], '"shop" has 1 gap. Served only in part: shop. "verbport'],
  [
    [['order'], ['deploy'], ['order', 'add']],
    'Not served: shop order add. Served only in part: shop order, shop deploy.',
  ],
])('gaps at %j say whether anything there is served', (paths, text) => {
  const gaps = paths.map((path) => ({ path, reason: 'it threw' }));
  expect(describeGaps({ version: 1, name: 'shop', verbs, gaps })).toContain(text);
});

test('a source with no verb gives the reason at once', () => {
  const gaps = [{ path: [], reason: 'No task was found.' }];
  expect(describeGaps({ version: 1, name: 'make', verbs: [], gaps })).toBe(
    '"make" has nothing to serve. No task was found.',
  );
});
