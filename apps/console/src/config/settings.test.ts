import { expect, test } from 'vitest';
import { shopConfig, workspace } from '../testing/console.js';
import { laySettings } from './settings.js';

test('a flag beats the environment, which beats the file', () => {
  const file = { surface: 'core', persona: 'file' };
  const env = { VERBPORT_SURFACE: 'full', VERBPORT_PERSONA: 'env' };
  expect(laySettings(file, {}, {})).toMatchObject(file);
  expect(laySettings(file, { persona: 'flag' }, env)).toMatchObject({ surface: 'full', persona: 'flag' });
});

test('--read, --deny and --toolset add to the file and take nothing away', () => {
  const file = { effects: { read: ['a'], destructive: ['b'] }, deny: ['c'], activeToolsets: ['d'], readOnly: true };
  expect(laySettings(file, { read: ['x'], deny: ['y'], toolset: ['z'] }, {})).toMatchObject({
    effects: { read: ['a', 'x'], destructive: ['b'] },
    deny: ['c', 'y'],
    activeToolsets: ['d', 'z'],
    readOnly: true,
  });
});

test("a config's paths are relative to it, from wherever the console starts", async () => {
  const shop = workspace({ ...shopConfig({ rules: ['rules.md'] }), 'rules.md': 'Be kind.', 'away/.keep': '' });
  const { status } = await shop.run(['call', 'order list', '--cwd', 'away', '--config', '../verbport.config.json']);
  expect([status, shop.read('ran.log')]).toEqual([0, 'list\n']);
});
