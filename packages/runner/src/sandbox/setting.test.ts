import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { mergeSandbox, resolveSandbox } from './setting.js';

test("a source's key wins over the server's, and their paths add up", () => {
  expect([mergeSandbox(undefined, undefined), mergeSandbox(true, false)]).toEqual([undefined, undefined]);
  expect(mergeSandbox(false, true)).toBeDefined();
  expect(mergeSandbox({ write: ['a'], network: false, preview: true }, { write: ['b'], network: true })).toMatchObject({
    write: ['a', 'b'],
    network: true,
    preview: true,
  });
});

test('a source that asks for a sandbox itself does not go without one', () => {
  expect([undefined, true].map((own) => mergeSandbox({ optional: true }, own)?.optional)).toEqual([true, undefined]);
});

test('only plain relative paths start from the config', () => {
  const kept = ['~/a', '$HOME/a', '.git/config'];
  expect(resolveSandbox({ write: [...kept, '.github'] }, '/c')).toMatchObject({
    write: [...kept, resolve('/c/.github')],
  });
});
