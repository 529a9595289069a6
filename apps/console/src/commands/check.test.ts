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

test.each(['utf8', 'utf16le'])(
  'each row of stdin in %s is judged, and one that is not allowed fails',
  async (encoding) => {
    const shop = workspace(shopConfig());
    const stdin = Buffer.from('\uFEFFshop order add tea\r\n\r\nshop order delete 7\r\nshop order add $X', encoding);
    const { status, stdout } = await shop.run(['check', '--json'], { stdin });
    expect(status).toBe(1);
    expect(JSON.parse(`[${stdout.trim().replaceAll('\n', ',')}]`)).toMatchObject([
      { line: 'shop order add tea', decision: 'allow', effect: 'write' },
      { decision: 'ask', effect: 'destructive' },
      { decision: 'refuse', code: 'unsupported_syntax', steps: [] },
    ]);
    expect((await shop.run(['check', 'shop order list --stete new'])).stdout).toMatch(
      /^refuse .*Did you mean --state/s,
    );
  },
);

test('a wrong example fails the check and the doctor, and each is named with the rule that decided', async () => {
  const effects = { read: [{ verb: 'shop order list', with: { state: 'new' } }] };
  const right = { read: ['shop order list --state=new'], allow: ['shop order add tea'], ask: ['shop order delete 7'] };
  const passed = await workspace(shopConfig({ effects, examples: right })).run(['check', '--examples']);
  expect(passed).toMatchObject({ status: 0, stdout: '3 examples judged, 0 wrong.\n' });

  const examples = { read: ['shop order list'], allow: ['shop order ad'], refuse: ['shop order delete 7'] };
  const shop = workspace(shopConfig({ effects, examples }));
  for (const args of [['check', '--examples'], ['doctor']]) {
    const { status, stdout } = await shop.run(args);
    expect(status).toBe(1);
    expect(stdout).toContain('"shop order list" should run as a read, but runs as a write');
    expect(stdout).toContain('"shop order ad" should run, but is refused: ');
    expect(stdout).toContain('"shop order delete 7" should be refused, but asks (a guess: its name says "delete")');
  }
  expect(shop.read('ran.log')).toBe('');
});

test('a check of examples that has none to judge does not pass', async () => {
  const ended = await workspace(shopConfig()).run(['check', '--examples']);
  expect(ended).toMatchObject({ status: 2, stderr: expect.stringContaining('There are no examples') });
});
