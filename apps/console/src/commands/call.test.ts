import { expect, test } from 'vitest';
import {
  endOf,
  HAS_TERMINAL,
  hasEnded,
  runInTerminal,
  SHOP,
  SHOP_ARGS,
  shopConfig,
  workspace,
} from '../testing/console.js';

const DELETE = ['call', 'order', 'delete', '--input', '{"id": "7"}'];

test('search and describe print what an agent is given', async () => {
  const shop = workspace(shopConfig());
  const found = JSON.parse((await shop.run(['search', 'list', 'orders', '--limit', '1', '--json'])).stdout);
  expect(found).toMatchObject({ status: 'ok', commands: ['shop order list'] });
  const described = JSON.parse((await shop.run(['describe', 'order add', '--json'])).stdout);
  expect(described).toMatchObject({ command: 'shop order add', effect: 'write', inputSchema: { required: ['item'] } });
  expect(await shop.run(['describe', 'order ad'])).toMatchObject({ status: 1, stdout: '' });
});

test('a call waits for the end of a long job, passes stdin on, and exits 1 when the program fails', async () => {
  const shop = workspace(shopConfig({ answerWithinSeconds: 0.1 }));
  expect(await shop.run(['call', 'bake'])).toEqual({ status: 0, stdout: 'baked\n', stderr: '' });
  expect((await shop.run(['call', 'cat', '--stdin', '-'], { stdin: 'piped\n' })).stdout).toBe('piped\n');
  const failed = await shop.run(['call', 'fail', '--json']);
  expect(failed.status).toBe(1);
  expect(JSON.parse(failed.stdout)).toMatchObject({
    status: 'failed',
    exitCode: 3,
    text: expect.stringContaining('out of stock'),
  });
});

test('output that is cut for an agent comes whole with --raw', async () => {
  const shop = workspace(shopConfig());
  const stdin = 'a line of text\n'.repeat(5000);
  const cut = await shop.run(['call', 'cat', '--stdin', '-'], { stdin });
  expect(cut.stdout.length).toBeLessThan(24_002);
  expect(cut.stderr).toContain('--raw');
  expect((await shop.run(['call', 'cat', '--raw', '--stdin', '-'], { stdin })).stdout).toBe(stdin);
});

test('a dry run gives the argv, effect, decision and rule, and runs nothing', async () => {
  const shop = workspace(shopConfig({ effects: { destructive: ['shop order delete'] } }));
  const { status, stdout } = await shop.run([...DELETE, '--dry-run']);
  expect(stdout).toContain('["node","shop.cjs","order","delete","7"]');
  expect(stdout).toMatch(/effect: +destructive\ndecision: ask\nrule: .*shop order delete/);
  const denied = await shop.run([...DELETE, '--dry-run', '--json', '--deny', 'shop order *']);
  expect(JSON.parse(denied.stdout)).toMatchObject({ decision: 'refuse', code: 'denied' });
  expect([status, denied.status, shop.read('ran.log')]).toEqual([0, 1, '']);
});

test('with nobody to ask, a destructive call runs only under --confirm client, and the log shows both', async () => {
  const shop = workspace(shopConfig({ audit: 'audit.jsonl' }));
  const refused = await shop.run(DELETE, { stdin: 'y\n' });
  expect(refused).toMatchObject({ status: 1, stdout: '', stderr: expect.stringContaining('--confirm client') });
  expect((await shop.run([...DELETE, '--confirm', 'client'])).status).toBe(0);
  expect(shop.read('ran.log')).toBe('delete\n');
  expect((await shop.run(['log'])).stdout.split('\n')).toEqual([
    expect.stringMatching(/refused +shop order delete \{"id":"7"\} +\(confirmation_unavailable/),
    expect.stringMatching(/ok +shop order delete .*approved by client/),
    '',
  ]);
});

test.runIf(HAS_TERMINAL).each([
  ['y', 0, 'delete\n'],
  ['\r', 1, ''],
])('at a terminal, answering %j to a destructive call exits %i', async (keys, status, ran) => {
  const shop = workspace();
  const ended = await runInTerminal(shop, [...DELETE, ...SHOP_ARGS], { cue: 'Run it?', keys });
  expect(ended).toMatchObject({ status, stdout: expect.stringContaining('node shop.cjs order delete 7') });
  expect(shop.read('ran.log')).toBe(ran);
});

test("a required identity is named with --identity, and is probed in its source's environment", async () => {
  const identity = { command: ['node', 'shop.cjs', 'env', 'PROFILE'], required: true };
  const shop = workspace(shopConfig({ identity }, { env: { PROFILE: 'north' } }));
  const add = ['call', 'order add', '--input', '{"item": "tea"}'];
  expect(await shop.run(add)).toMatchObject({ status: 1, stderr: expect.stringMatching(/north.*--identity/s) });
  expect((await shop.run([...add, '--identity', 'south'])).status).toBe(1);
  expect((await shop.run([...add, '--identity', 'north'])).status).toBe(0);
  expect(shop.read('ran.log')).toBe('add\n');
});

test('input that is not JSON is wrong usage', async () => {
  const ended = await workspace().run(['call', 'order add', '--input', '{item: 1}', ...SHOP_ARGS]);
  expect(ended).toMatchObject({ status: 2, stderr: expect.stringContaining('--input:1: "item" is not JSON') });
});

test('a call that is interrupted ends its program and says how far it came', async () => {
  const hang = "console.log('half way'); appendFileSync('pid', String(process.pid)); setInterval(() => {}, 1000);";
  const shop = workspace({
    'shop.cjs': SHOP.replace('// more commands', `program.command('hang').action(() => { ${hang} });`),
  });
  const child = shop.start(['call', 'hang', '--json', ...SHOP_ARGS]);
  await expect.poll(() => shop.read('pid')).not.toBe('');
  child.kill('SIGINT');
  const { status, stdout } = await endOf(child);
  expect([status, JSON.parse(stdout)]).toMatchObject([
    130,
    { status: 'unknown', text: expect.stringContaining('half way') },
  ]);
  expect(hasEnded(shop)).toBe(true);
});
