import { expect, test } from 'vitest';
import { SHOP, SHOP_ARGS, shopConfig, workspace } from '../testing/console.js';

const GUARDED = shopConfig({ deny: ['shop fail'] });

test.each([
  [['serve', ...SHOP_ARGS]],
  [['serve', '--name', 'store', '--', process.execPath, './shop.cjs']],
  [['install', 'cursor', ...SHOP_ARGS]],
  [['doctor', ...SHOP_ARGS]],
])('%j is refused beside a config that has a policy for the program', async (args) => {
  const shop = workspace(GUARDED);
  const { status, stderr } = await shop.run(args);
  expect([status, shop.starts()]).toEqual([2, 0]);
  expect(stderr).toMatch(/^error: .*verbport\.config\.json has a policy for "shop".*\n.*--ignore-config/);
});

test('a config that cannot be read may hold such a policy', async () => {
  const { status, stderr } = await workspace(shopConfig({ denny: [] })).run(['serve', ...SHOP_ARGS]);
  expect(status).toBe(2);
  expect(stderr).toMatch(/Unknown key "denny".*--ignore-config/s);
});

test('--ignore-config goes on without the file, and an installed entry keeps it', async () => {
  const shop = workspace(GUARDED);
  expect(await shop.run(['serve', '--ignore-config', ...SHOP_ARGS])).toMatchObject({ status: 0, stderr: '' });
  const { stdout } = await shop.run(['install', 'cursor', '--json', '--ignore-config', ...SHOP_ARGS]);
  expect(JSON.parse(stdout).after.args).toContain('--ignore-config');
});

test.each([[['serve', '--', 'node', 'other.cjs']], [['inspect', ...SHOP_ARGS]]])(
  '%j only warns that the config is not in force',
  async (args) => {
    const { status, stderr } = await workspace({ ...GUARDED, 'other.cjs': SHOP }).run(args);
    expect(status).toBe(0);
    expect(stderr).toMatch(/^warning: verbport\.config\.json and its policy are not in force/);
  },
);
