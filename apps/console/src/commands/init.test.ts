import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readConfig } from '../config/read-config.js';
import { HAS_TERMINAL, runInTerminal, SHOP_ARGS, workspace } from '../testing/console.js';

const CONFIG = 'verbport.config.json';

test('the first config works as it is, and a proposed read counts only once it is uncommented', async () => {
  const shop = workspace();
  expect((await shop.run(['init', ...SHOP_ARGS])).status).toBe(0);
  const config = readConfig(join(shop.folder, CONFIG));
  expect(config.effects).toEqual({ read: [], destructive: ['shop order delete'] });
  expect(JSON.parse(readFileSync(new URL(config.$schema ?? ''), 'utf8')).title).toBe('Verbport config');
  expect(shop.read(config.rules?.[0] ?? '')).toContain('# Rules for shop');
  writeFileSync(join(shop.folder, CONFIG), shop.read(CONFIG).replace('// "shop order list"', '"shop order list"'));
  expect((await shop.run(['call', 'order list', '--read-only'])).status).toBe(0);
});

test('nothing is overwritten', async () => {
  const shop = workspace({ [CONFIG]: 'mine', 'etc/verbport.rules.md': 'my rules' });
  expect(await shop.run(['init', ...SHOP_ARGS])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('exists'),
  });
  await shop.run(['init', '--config', 'etc/shop.json', '--deny', 'shop fail', ...SHOP_ARGS]);
  expect([shop.read(CONFIG), shop.read('etc/verbport.rules.md')]).toEqual(['mine', 'my rules']);
  expect((await shop.run(['inspect', '--config', 'etc/shop.json'])).stdout).toMatch(/fail +write\? +refuse/);
});

test.runIf(HAS_TERMINAL)('in a terminal, a read that is ticked is active', async () => {
  const shop = workspace();
  await runInTerminal(shop, ['init', ...SHOP_ARGS], { cue: 'shop order list', keys: ' \r' });
  expect(readConfig(join(shop.folder, CONFIG)).effects?.read).toEqual(['shop order list']);
});

test('the next steps name a config that is not the default one', async () => {
  const { stdout } = await workspace().run(['init', '--config', 'ops/shop.json', ...SHOP_ARGS]);
  expect(stdout).toContain('"verbport doctor --config ops/shop.json"');
});
