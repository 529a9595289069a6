import { type StdioOptions, spawnSync } from 'node:child_process';
import { existsSync, openSync } from 'node:fs';
import { CONSOLE } from '@verbport/test-kit';
import { callTool } from '@verbport/test-kit/client';
import { expect, test } from 'vitest';
import { endOf, HAS_TERMINAL, runInTerminal, SHOP_ARGS, shopConfig, workspace } from './testing/console.js';

test('the console can serve itself', async () => {
  const shop = workspace({ 'shop.json': shopConfig()['verbport.config.json'] ?? '' });
  const client = await shop.connect(['--', process.execPath, CONSOLE]);
  expect((await callTool(client, 'search', { query: 'audit log' })).commands?.[0]).toBe('verbport log');
  const input = { id: ['order', 'add'], input: '{"item": "-x"}', config: 'shop.json', json: true };
  const { text } = await callTool(client, 'execute', { command: 'verbport call', arguments: input });
  expect(JSON.parse(JSON.parse(text).text)).toEqual({ args: ['-x'] });
});

test('every help ends with examples', async () => {
  const { run } = workspace();
  const { stdout } = await run(['--help']);
  const names = [...stdout.matchAll(/^ {2}([a-z]+) \[options\]/gm)].map(([, name]) => name ?? '');
  expect(names).toContain('serve');
  for (const name of names) expect((await run([name, '--help'])).stdout).toContain(`Examples:\n  verbport ${name}`);
});

test.each([
  [['serv'], 'Did you mean serve?'],
  [['serve', '--http', '80x'], 'whole number'],
  [['serve', 'node', 'shop.cjs', '--fast'], 'go after "--"'],
  [['describe', ...SHOP_ARGS], 'The id is missing'],
  [[], 'Usage: verbport'],
])('%j is wrong usage, with no stack trace', async (args, message) => {
  const { status, stdout, stderr } = await workspace().run(args);
  expect({ status, stdout, stderr }).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(message) });
  expect(stderr).not.toMatch(/^\s+at /m);
});

test('a closed pipe is a quiet end', async () => {
  const child = workspace().start(['inspect', ...SHOP_ARGS]);
  child.stdout.destroy();
  expect(await endOf(child)).toEqual({ status: 0, stdout: '', stderr: '' });
});

test.runIf(existsSync('/dev/full'))('output that cannot be written is a failure, and says so', () => {
  const { folder: cwd, env } = workspace();
  const stdio: StdioOptions = ['ignore', openSync('/dev/full', 'w'), 'pipe'];
  const ended = spawnSync(process.execPath, [CONSOLE, 'inspect', ...SHOP_ARGS], { cwd, env, stdio, encoding: 'utf8' });
  expect(ended).toMatchObject({ status: 1, stderr: expect.stringContaining('could not be written') });
});

test.runIf(HAS_TERMINAL)('a terminal gets colour, unless NO_COLOR is set', async () => {
  const shop = workspace(shopConfig());
  expect((await runInTerminal(shop, ['inspect'])).stdout).toContain('\x1b[31mdestructive');
  shop.env.NO_COLOR = '1';
  expect((await runInTerminal(shop, ['inspect'])).stdout).not.toContain('\x1b');
});
