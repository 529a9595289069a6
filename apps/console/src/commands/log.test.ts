import { expect, test } from 'vitest';
import { shopConfig, workspace } from '../testing/console.js';

function line(call: string, fields: object) {
  const record = { version: 1, time: '2026-01-01T00:00:00.000Z', caller: 'ci', persona: null, identity: null };
  return `${JSON.stringify({ ...record, call, event: 'end', verb: 'shop x', status: 'ok', ...fields })}\n`;
}

const LOG = [
  line('1', { event: 'start', status: 'started' }),
  line('1', {}),
  '{"version":1,"ti\n',
  line('2', { verb: 'x\nforged \x1b[2K', status: 'refused' }),
  line('3', { event: 'start', status: 'started' }),
].join('');

test('each call is one line, whatever it holds, and a damaged line is a warning', async () => {
  const { status, stdout, stderr } = await workspace({ log: LOG }).run(['log', '--file', 'log']);
  expect(
    stdout
      .trim()
      .split('\n')
      .map((text) => text.slice(26)),
  ).toEqual([
    'ok       shop x  (caller ci)',
    'refused  x\\nforged \\u001b[2K  (caller ci)',
    'started  shop x  (no end recorded, caller ci)',
  ]);
  expect([status, stderr]).toEqual([0, expect.stringContaining('log:3: This line is damaged')]);
});

test('a command line is shown whole, with the grant that covered it', async () => {
  const log = line('1', { line: 'shop y && shop x', approvedBy: 'person', approver: 'lead', grant: 'a1' });
  const { stdout } = await workspace({ log }).run(['log', '--file', 'log']);
  expect(stdout).toContain('shop y && shop x  (caller ci, approved by lead, grant a1)');
});

test('--last keeps the newest calls', async () => {
  const shop = workspace({ log: LOG, ...shopConfig({ audit: { file: 'log' } }) });
  expect(JSON.parse((await shop.run(['log', '--last', '2', '--json'])).stdout)).toMatchObject([
    { call: '2' },
    { call: '3' },
  ]);
  expect(shop.starts()).toBe(0);
});

test('with no audit log set, it says how to set one', async () => {
  const ended = await workspace(shopConfig()).run(['log']);
  expect(ended).toMatchObject({ status: 2, stderr: expect.stringContaining('"audit": "audit.jsonl"') });
});

test.each(['absent.jsonl', '.'])('--file %s, which cannot be read, is wrong usage', async (file) => {
  expect((await workspace().run(['log', '--file', file])).status).toBe(2);
});

test('with no config, it asks for a config or a log, not for a program', async () => {
  const { status, stderr } = await workspace().run(['log']);
  expect(status).toBe(2);
  expect(stderr).toMatch(/to name a log\. Pass --config or --file/);
});

const START = { event: 'start', status: 'started' };

test('a call keeps the place of its start, however far away its end is', async () => {
  const between = Array.from({ length: 1500 }, (_, n) => line(`${n}`, START) + line(`${n}`, {}));
  const log = [line('lost', START), line('long', START), ...between, line('long', { status: 'failed' })].join('');
  const calls = JSON.parse((await workspace({ log }).run(['log', '--file', 'log', '--json'])).stdout);
  expect(calls.map(({ call, status }) => `${call} ${status}`)).toEqual([
    'lost started',
    'long failed',
    ...between.map((_, n) => `${n} ok`),
  ]);
});

test.each([[[]], [['--last', '5']]])('a call shows its end in files that a clock put out of order %j', async (last) => {
  const shop = workspace({
    'log.20260101000000000-1-1': line('1', { approvedBy: 'person', approver: 'lead' }),
    'log.20260101010000000-1-0': line('1', START),
    log: '{"version":1,"verb":"x"}\n',
  });
  expect(await shop.run(['log', '--file', 'log', ...last])).toEqual({
    status: 0,
    stdout: '2026-01-01T00:00:00.000Z  ok       shop x  (caller ci, approved by lead)\n',
    stderr: expect.stringContaining('This line is damaged'),
  });
});

test('an empty log is an empty array', async () => {
  expect((await workspace({ log: '' }).run(['log', '--file', 'log', '--json'])).stdout).toBe('[]\n');
});
