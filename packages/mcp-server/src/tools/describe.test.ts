import { expect, it } from 'vitest';
import { shopClient } from '../testing/wire.js';

const described = async (effects) =>
  (await (await shopClient({ effects })).call('describe', { command: 'order add' })).text;

it('says which parameters and values change the effect', async () => {
  const verb = 'shop order add';
  const text = await described({
    read: [{ verb, with: { dry_run: true } }],
    destructive: [{ verb, with: { item: ['gold', { pattern: '[+].*' }] } }],
  });
  expect(text).toContain('It is read when dry_run is given.\nIt is destructive when item is "gold" or /[+].*/.\n');
  expect(await described({})).not.toContain('It is');
});

it('gives the effect of other calls, where a rule lowers the empty one', async () => {
  const text = await described({ read: [{ verb: 'shop order add', only: ['item'] }] });
  expect(text).toContain('[read]: Add an order\nIt is read when nothing but item is given.\nOtherwise it is write.\n');
});
