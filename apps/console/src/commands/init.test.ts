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

test('the first config has the guard on, and shows what it only proposes', async () => {
  const shop = workspace({ Makefile: 'test:\n\techo tested\n' });
  const { stdout } = await shop.run(['init', ...SHOP_ARGS]);
  expect(readConfig(join(shop.folder, CONFIG))).toMatchObject({ guard: true });
  expect(stdout).toContain('ask a person: shop order delete.');
  expect(stdout).toMatch(/2 reads: shop order list, shop cat.\n- "undeclared": "ask".*\n- The tasks of Makefile/);

  writeFileSync(join(shop.folder, CONFIG), shop.read(CONFIG).replace(/\/\/ ("make"|"undeclared")/g, '$1'));
  expect((await shop.run(['check', 'make test'])).stdout).toMatch(/^ask/);
});

test('a program that has a pack needs no proposals', async () => {
  const shop = workspace();
  const { stdout } = await shop.run(['init', '--', 'sort']);
  expect(stdout).toContain('The unix pack says');
  expect(stdout).not.toContain('proposes');
  expect((await shop.run(['check', 'sort -r shop.cjs'])).stdout).toMatch(/^allow +read/);
});

test('tasks that are named are served from a config in another folder, and unnamed ones are suggested', async () => {
  const shop = workspace({ 'package.json': '{ "scripts": { "greet": "echo hello" } }' });
  expect((await shop.run(['init'])).stderr).toContain('"verbport init --tasks package.json"');
  await shop.run(['init', '--config', 'ops/shop.json', '--tasks', 'package.json']);
  expect((await shop.run(['call', 'npm greet', '--config', 'ops/shop.json'])).stdout).toContain('hello');
});

test.runIf(HAS_TERMINAL)('in a terminal, asking before undeclared verbs can be ticked', async () => {
  const shop = workspace();
  await runInTerminal(shop, ['init', ...SHOP_ARGS], { cue: 'And ask a person', keys: '\x1b[A \r' });
  expect(readConfig(join(shop.folder, CONFIG))).toMatchObject({ undeclared: 'ask', effects: { read: [] } });
});
