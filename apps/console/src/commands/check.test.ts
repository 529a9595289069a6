import { expect, test } from 'vitest';
import { shopConfig, workspace } from '../testing/console.js';

test('one line is judged, and nothing runs', async () => {
  const shop = workspace(shopConfig({ effects: { read: ['shop order list'] } }));
  const { status, stdout } = await shop.run(['check', 'shop order list --state=new | wc -l', '--json']);
  expect(status).toBe(0);
  expect(JSON.parse(stdout)).toMatchObject({
    line: 'shop order list --state=new | wc -l',
    decision: 'allow',
    effect: 'read',
    steps: [
      { verb: 'shop order list', argv: ['order', 'list', '--state=new'], effect: 'read', decision: 'allow' },
      { verb: 'wc', argv: ['-l'] },
    ],
  });
  expect(shop.read('ran.log')).toBe('');
});

test('each row of stdin is judged, however the file was saved, and one that is not allowed fails the check', async () => {
  const shop = workspace(shopConfig());
  const stdin = '\uFEFFshop order add tea\r\n\r\nshop order delete 7\r\nshop order add $X';
  const { status, stdout } = await shop.run(['check', '--json'], { stdin });
  expect(status).toBe(1);
  expect(JSON.parse(`[${stdout.trim().replaceAll('\n', ',')}]`)).toMatchObject([
    { line: 'shop order add tea', decision: 'allow', effect: 'write' },
    { decision: 'ask', effect: 'destructive' },
    { decision: 'refuse', code: 'unsupported_syntax', steps: [] },
  ]);
  expect((await shop.run(['check', 'shop order list --stete new'])).stdout).toMatch(/^refuse .*Did you mean --state/s);
});
