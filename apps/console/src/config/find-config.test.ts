import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { SHOP, SHOP_ARGS, shopConfig, workspace } from '../testing/console.js';

test.each([
  ['verbport.config.yaml', 'Write its keys as JSON'],
  ['verbport.config.jsonc', 'Rename it to verbport.config.json'],
])('%s is named, with the way out', async (name, advice) => {
  const shop = workspace({ 'shop.cjs': SHOP, [name]: 'deny: [shop fail]' });
  const stderr = expect.stringContaining(`${name} is not read. ${advice}`);
  expect(await shop.run(['serve'])).toMatchObject({ status: 2, stderr });
  expect(await shop.run(['serve', ...SHOP_ARGS])).toMatchObject({ status: 0, stderr });
  expect(await shop.run(['serve', '--ignore-config', ...SHOP_ARGS])).toMatchObject({ status: 0, stderr: '' });
});

test('a config in YAML is named as that, and not as bad JSON', async () => {
  const ended = await workspace({ 'shop.yaml': 'version: 1' }).run(['serve', '--config', 'shop.yaml']);
  expect(ended).toMatchObject({ status: 2, stderr: expect.stringMatching(/shop\.yaml is YAML.*as JSON/) });
});

test('~/ is the home folder, for a client that starts the console with no shell', async () => {
  const shop = workspace(shopConfig({ audit: '~/calls.jsonl' }));
  const options = { env: { HOME: shop.folder, USERPROFILE: shop.folder } };
  const config = ['--config', '~/verbport.config.json', '--cwd', '~'];
  await shop.run(['call', 'fail', ...config], options);
  expect((await shop.run(['log', ...config], options)).stdout).toContain('shop fail');
  expect(shop.read('calls.jsonl')).toContain('shop fail');
});

test('--tasks serves the tasks of a file, under the policy', async () => {
  const scripts = { test: 'node -p "6 * 7"', release: 'node -p 0' };
  const project = workspace({ 'package.json': JSON.stringify({ scripts }) });
  const flags = ['--tasks', 'package.json', '--deny', 'npm release'];
  expect((await project.run(['call', 'npm test', ...flags])).stdout).toContain('42');
  expect(await project.run(['call', 'npm run release', ...flags])).toMatchObject({
    stdout: '',
    stderr: expect.stringMatching(/denied/),
  });
});

test.skipIf(process.platform === 'win32')("a folder's script is called by its path, as in a shell", async () => {
  const project = workspace({ 'scripts/seed.sh': '#!/bin/sh\necho "seeded $*"\n' });
  chmodSync(join(project.folder, 'scripts/seed.sh'), 0o755);
  const call = (...flags) => project.run(['call', './scripts/seed.sh a --b', '--tasks', 'scripts', ...flags]);
  expect((await call()).stdout).toBe('seeded a --b\n');
  expect((await call('--deny', 'scripts seed')).stderr).toContain('denied');
});
