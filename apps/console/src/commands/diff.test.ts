import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { SHOP, SHOP_ARGS, shopConfig, workspace } from '../testing/console.js';

const UPGRADED = SHOP.replace(
  '// more commands',
  "program.command('purge').action(echo); program.command('ship').action(echo);",
)
  .replace(/program\.command\('bake'\).*/, '')
  .replace(
    ".option('--note <text>', 'A note')",
    ".requiredOption('--note <text>', 'A note').option('--force').option('--gift')",
  );

test('an upgrade is drift, even behind a pinned catalog and a stale rule, and new harm is called out', async () => {
  const { stdout: saved } = await workspace().run(['inspect', '--json', ...SHOP_ARGS]);
  const effects = { destructive: ['shop bake', 'shop sh*'] };
  const shop = workspace({ 'saved.json': saved, ...shopConfig({ effects }, { catalog: 'saved.json' }) });
  expect(await shop.run(['diff', 'saved.json'])).toMatchObject({ status: 0, stdout: 'No drift from saved.json.\n' });

  writeFileSync(join(shop.folder, 'shop.cjs'), UPGRADED);
  const { status, stdout } = await shop.run(['diff', 'saved.json']);
  expect(stdout.split('\n').slice(0, -2)).toEqual([
    '~ shop order add: parameter "note" changed: required false -> true',
    '+ shop order add: parameter "force" added',
    '+ shop order add: parameter "gift" added',
    '+ shop purge added',
    '+ shop ship added',
    '- shop bake removed',
    '',
    'New and destructive: shop order add: parameter "force"',
    'New and destructive: shop purge',
    'New and destructive: shop ship',
  ]);
  expect(stdout).toContain('To accept, save "verbport inspect --json -- <program>" again');
  expect(status).toBe(1);
});

test.each(['list.json', 'spec.mjs'])('%s is not taken for a saved catalog', async (file) => {
  const shop = workspace({ 'list.json': '[]', 'spec.mjs': "export default { name: 'shop' };" });
  const { status, stderr } = await shop.run(['diff', file, ...SHOP_ARGS]);
  expect(status).toBe(2);
  expect(stderr).toContain(`${file} is not a saved catalog`);
});
