import { readdirSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '@verbport/test-kit';
import { callTool } from '@verbport/test-kit/client';
import { expect, test } from 'vitest';
import { SHOP_ARGS, shopConfig, workspace } from './testing/console.js';

test('an optional source that is missing is not ready, with the cause, and the rest are served', async () => {
  const sources = { shop: { command: ['node', 'shop.cjs'] }, till: { command: ['no-such-till'], optional: true } };
  const client = await workspace(shopConfig({ sources, deny: ['till empty'] })).connect([]);
  expect((await callTool(client, 'execute', { command: 'shop order list' })).status).toBe('ok');
  expect(await callTool(client, 'execute', { command: 'till open --now' })).toMatchObject({
    code: 'not_ready',
    text: expect.stringContaining('Cannot find the program "no-such-till"'),
  });
});

test("a source's encoding holds for its help and for its output", async () => {
  const program = `const [help, text] = ['Usage: jp [options]\\n\\nOptions:\\n  --all  ', '\\x93\\xfa\\x96\\x7b\\n'];
    process.stdout.write((process.argv.includes('--help') ? help : '') + text, 'latin1');`;
  const jp = { command: ['node', 'jp.cjs'], encoding: 'shift_jis' };
  const project = workspace({ 'jp.cjs': program, ...shopConfig({ sources: { jp } }) });
  expect((await project.run(['describe', 'jp'])).stdout).toContain('all (boolean): 日本');
  expect((await project.run(['call', 'jp --all'])).stdout).toBe('日本\n');
});

test('a cache that is cut short under a live server is read again', async () => {
  const shop = workspace();
  const folder = scratchFolder();
  shop.env.VERBPORT_CACHE = folder;
  await (await shop.connect(SHOP_ARGS)).listTools();
  const client = await shop.connect(SHOP_ARGS);
  await client.listTools();
  const entries = readdirSync(folder).filter((name) => name.endsWith('.catalog'));
  for (const name of entries) truncateSync(join(folder, name), 70);
  const { status } = await callTool(client, 'execute', { command: 'shop order list' });
  expect([entries.length, status]).toEqual([1, 'ok']);
});
