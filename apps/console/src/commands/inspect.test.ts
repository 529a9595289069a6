import { appendFileSync, readdirSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { SHOP_ARGS, shopConfig, workspace } from '../testing/console.js';

const PLAIN = `console.log('Usage: plain [options] <file>\\n\\nOptions:\\n  --level <n>  How loud');`;
const GAPPY = `require(${JSON.stringify(createRequire(import.meta.url).resolve('yargs'))})(process.argv.slice(2))
  .command('list', 'Works')
  .command('plugin', 'Does not', () => { throw new Error('it is broken'); })
  .parse();`;

test('the tree shows the adapter, and the effect and decision of each verb', async () => {
  const flags = ['--read', 'shop order list', '--deny', 'shop fail'];
  const { stdout } = await workspace().run(['inspect', ...flags, ...SHOP_ARGS]);
  expect(stdout.split('\n').slice(0, 6)).toEqual([
    'shop: 7 verbs (adapter: commander)',
    '├─ order',
    '│  ├─ list    read          allow   List the orders',
    '│  ├─ add     write?        allow   Add an order',
    '│  └─ delete  destructive?  ask     Delete an order',
    '├─ fail       write?        refuse  Go wrong',
  ]);
});

test('a program of no known framework is read from its help, as is one that --adapter names so', async () => {
  const here = workspace({ 'plain.cjs': PLAIN });
  const plain = JSON.parse((await here.run(['inspect', '--json', '--', 'node', 'plain.cjs'])).stdout);
  expect(plain).toMatchObject({ version: 1, name: 'plain', adapter: 'help', verbs: [{ path: [] }] });
  const forced = await here.run(['inspect', '--adapter', 'help', '--name', 'x', '--', 'node', 'shop.cjs', 'order']);
  expect(forced.stdout).toContain('x: 3 verbs (adapter: help)');
});

test('a catalog is cached until the program, its environment or --refresh says otherwise', async () => {
  const shop = workspace(shopConfig());
  const startsAfter = async (flags: string[] = [], env = {}) => {
    expect(await shop.run(['inspect', ...flags], { env })).toMatchObject({ status: 0, stderr: '' });
    return shop.starts();
  };
  expect([await startsAfter(), await startsAfter([], { SHLVL: '7' })]).toEqual([1, 1]);
  expect([await startsAfter(['--refresh']), await startsAfter([], { PLUGINS: 'on' })]).toEqual([2, 3]);
  appendFileSync(join(shop.folder, 'shop.cjs'), '// edited');
  expect(await startsAfter()).toBe(4);
});

test('a cache that is damaged or cannot be written costs a warning and changes no answer', async () => {
  const shop = workspace(shopConfig());
  const { stdout } = await shop.run(['inspect', '--json']);
  const cache = join(shop.env.HOME ?? '', '.cache/verbport');
  for (const name of readdirSync(cache)) appendFileSync(join(cache, name), 'rubbish');
  for (const env of [{ VERBPORT_CACHE: cache }, { VERBPORT_CACHE: join(shop.folder, 'shop.cjs/cache') }]) {
    const ended = await shop.run(['inspect', '--json'], { env });
    expect(ended).toEqual({ status: 0, stdout, stderr: expect.stringMatching(/^warning: .*cached.*\n$/) });
  }
});

test('a gap stops the start unless it is allowed, and is then named once', async () => {
  const shop = workspace({ 'shop.cjs': GAPPY });
  const allowed = await shop.run(['inspect', '--allow-gaps', ...SHOP_ARGS]);
  expect(allowed).toMatchObject({ status: 0, stderr: expect.stringMatching(/^warning: .*shop plugin/) });
  expect(await shop.run(['search', 'order', '--allow-gaps', ...SHOP_ARGS])).toMatchObject({ status: 0, stderr: '' });
  const stopped = await shop.run(['serve', ...SHOP_ARGS]);
  expect(stopped).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/shop plugin: .*it is broken.*--allow-gaps/s),
  });
});

test('what --json prints for several sources can be saved, edited and served with no probe', async () => {
  const command = ['node', 'shop.cjs'];
  const shop = workspace(shopConfig({ sources: { north: { command }, south: { command } } }));
  const saved = JSON.parse((await shop.run(['inspect', '--json'])).stdout);
  expect(saved.catalogs).toMatchObject([{ name: 'north', adapter: 'commander' }, { name: 'south' }]);
  Object.assign(saved.catalogs[1], { verbs: [{ ...saved.catalogs[1].verbs[0], effect: 'read' }] });
  const files = { ...shopConfig({ sources: { south: { command, catalog: 'saved.json' } } }) };
  const other = workspace({ ...files, 'saved.json': `\uFEFF// edited\r\n${JSON.stringify(saved)}` });
  expect((await other.run(['inspect'])).stdout).toMatch(/^south: 1 verb \(adapter: catalog\)\n.*\n.*list +read/);
  expect(other.starts()).toBe(0);
  expect((await other.run(['call', 'south order list', '--read-only'])).status).toBe(0);

  writeFileSync(join(other.folder, 'saved.json'), '{"version": 1, "name": "x", "gaps": [], "verbs": [\n{"path": 7}]}');
  expect((await other.run(['inspect'])).stderr).toMatch(/saved\.json:2: verbs\[0\]\.path: /);
});

test('a Fig spec in a module stands in for discovery', async () => {
  const shop = workspace({ 'spec.mjs': "export default { name: 'shop', subcommands: [{ name: 'cat' }] };" });
  const { stdout } = await shop.run(['inspect', '--catalog', 'spec.mjs', ...SHOP_ARGS]);
  expect(stdout).toContain('shop: 1 verb (adapter: spec)');
});
