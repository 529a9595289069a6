import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '@verbport/test-kit';
import { expect, test } from 'vitest';
import { call, probe, requireCommander } from '../testing/probe.js';
import { VERSIONS, type Version, versionsFrom } from '../testing/versions.js';

const [current] = versionsFrom(14) as [Version];
const STOCK = `${requireCommander(current.entry)}
  const program = new Command();
  program.command('move <item>').alias('mv').option('--env <e>').action((item, options) => print(item, options.env));
  program.parse();`;

function shop(stock: string, entry = current.entry, settings = ''): string {
  const parent = `${requireCommander(entry)}
    new Command()${settings}.option('--env <e>').command('stock', 'Manage stock').parse(process.argv);`;
  return scratchFolder({ 'shop.js': parent, 'shop-stock.js': stock });
}

const parents = [
  ...VERSIONS.map(({ name, entry }) => ({ name, entry, settings: '' })),
  { name: '14 with positional options', entry: current.entry, settings: '.enablePositionalOptions()' },
];

test.each(parents)(
  "under commander $name an executable's own verbs are read, and get their values",
  ({ entry, settings }) => {
    const folder = shop(STOCK, entry, settings);
    const { catalog, captures } = probe(folder, ['shop.js']);
    expect(catalog.verbs).toMatchObject([{ path: ['stock', 'move'], aliases: ['mv'] }]);
    expect(captures[0]?.files).toContain(join(folder, 'shop-stock.js'));
    const input = { item: '--env', env: 'own', env_parent: 'outer' };
    expect(call(folder, ['shop.js'], catalog.verbs[0], input)).toEqual(['--env', 'own']);
  },
);

test('an executable with no parser is not started, and takes its arguments as they are', () => {
  const folder = shop(`require('fs').writeFileSync('worked', ''); console.log(JSON.stringify(process.argv.slice(2)));`);
  const [verb] = probe(folder, ['shop.js']).catalog.verbs;
  expect(existsSync(join(folder, 'worked'))).toBe(false);
  const args = ['--env', 'a', '--', '-b'];
  expect(call(folder, ['shop.js'], verb, { args })).toEqual(args);
});

test('an executable that fails as it loads is a gap', () => {
  const { catalog } = probe(shop(`throw new TypeError('no database'); ${STOCK}`), ['shop.js']);
  expect(catalog.gaps).toEqual([{ path: ['stock'], reason: expect.stringContaining('TypeError: no database') }]);
});
