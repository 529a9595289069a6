import { expect, onTestFinished, test, vi } from 'vitest';
import { argvOf, rootOf } from '../testing/paper-program.js';

const CLICK = `Usage: shop [OPTIONS] ITEM

Options:
  --note TEXT  A note.
  --help       Show this message and exit.
`;

async function refusedOn(platform, inputs) {
  const spy = vi.spyOn(process, 'platform', 'get').mockReturnValue(platform);
  onTestFinished(() => spy.mockRestore());
  const verb = await rootOf(CLICK);
  return inputs.filter((input) => typeof argvOf(verb, { item: 'tea', ...input }) === 'string');
}

test('a value that click would expand on Windows is refused there, and only there', async () => {
  const expanded = [
    { item: 'data/*.csv' },
    { item: 'secre[t]' },
    { item: '~/a' },
    { note: '%API_KEY%' },
    { note: 'a $HOME' },
  ];
  const plain = [{ item: 'select * from a' }, { item: '["a"]' }, { note: 'Done? 50% of $5' }];
  expect(await refusedOn('win32', [...expanded, ...plain])).toEqual(expanded);
  expect(await refusedOn('linux', expanded)).toEqual([]);
});
