import { appendFileSync, readdirSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '@verbport/test-kit';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { resolveSource } from './description.js';
import { openSource } from './open-source.js';
import { callVerb } from './testing/call-verb.js';

// Its help differs at every start, so a second reading shows as another catalog.
const helpOf = (option) =>
  `console.log(process.argv.includes('--help') ? 'Usage: shop [options]\\n\\nOptions:\\n  ${option}  Option ' + Date.now() : process.env.KEY);`;
const SHOP = { command: ['node', 'shop.js'], adapter: 'help', warm: false };

function project(files = {}) {
  const folder = scratchFolder({ 'shop.js': helpOf('--all'), ...files });
  const options = { folder, cacheFolder: scratchFolder(), warnings: [] };
  async function open(description = SHOP, more = {}) {
    const source = await openSource(description, {
      ...options,
      onWarning: (text) => options.warnings.push(text),
      ...more,
    });
    onTestFinished(() => source.close?.());
    return source;
  }
  return { ...options, open };
}

const namesIn = (catalog) => catalog.verbs[0].parameters.map(({ name }) => name);

afterEach(() => vi.unstubAllEnvs());

test('a program is read again when it is replaced, but not when a file of data among its arguments is', async () => {
  const { open, folder } = project({ 'shop.db': '' });
  const source = await open({ ...SHOP, command: [...SHOP.command, 'shop.db'] });
  appendFileSync(join(folder, 'shop.db'), 'row');
  expect(await source.currentCatalog()).toBe(source.catalog);
  writeFileSync(join(folder, 'shop.js'), helpOf('--purge'));
  expect(namesIn(await source.currentCatalog())).toEqual(['purge']);
});

test('a cache that is cut short under an open source is read again', async () => {
  const { open, cacheFolder } = project();
  await open();
  const cached = await open();
  truncateSync(join(cacheFolder, readdirSync(cacheFolder)[0]), 70);
  expect(namesIn(await cached.currentCatalog())).toEqual(['all']);
});

test('an optional source that cannot be read has no verbs, and says why', async () => {
  const { open, warnings } = project();
  await expect(open({ command: ['no-such-shop'] })).rejects.toMatchObject({ code: 'program_not_found' });
  const { catalog } = await open({ command: ['no-such-shop'], optional: true });
  const cause = expect.stringContaining('Cannot find the program "no-such-shop"');
  expect([catalog.verbs, catalog.gaps, warnings]).toEqual([[], [{ path: [], reason: cause }], [cause]]);
});

test('a gap is warned of when it is read, and not by a start from the cache', async () => {
  const { open, warnings } = project({ 'shop.kdl': 'cmd list\ncmd run { mount run="x"; }' });
  for (const _ of [1, 2]) await open({ command: SHOP.command, catalog: 'shop.kdl' });
  expect(warnings).toEqual([expect.stringContaining('Not served: shop run')]);
});

test.each([[{ env: 'SHOP_SECRET' }], [{ file: 'key.txt' }]])('the variable %j arrives, as a secret', async (KEY) => {
  vi.stubEnv('SHOP_SECRET', 'hunter2');
  const source = await project({ 'key.txt': '\uFEFFhunter2\r\n' }).open({
    ...SHOP,
    inheritEnv: [],
    env: { KEY, A: 'b' },
  });
  expect([(await callVerb(source, '')).stdout, source.secrets]).toEqual(['hunter2\n', ['hunter2']]);
});

test.each([
  [{ env: 'SHOP_UNSET' }, 'SHOP_UNSET is not set'],
  [{ env: 'TEAM_TOKEN' }, "the server's own tokens"],
  [{ file: 'lost.txt' }, 'there is no such file'],
  [{ envv: 'X' }, 'env.KEY: Expected text, { "env": "NAME" }'],
])('the variable %j stops the start', async (KEY, cause) => {
  await expect(project().open({ ...SHOP, env: { KEY } }, { withholdEnv: ['TEAM_TOKEN'] })).rejects.toThrow(cause);
});

test('~/ is the home folder in every path', () => {
  const home = scratchFolder({ 'bin/shop': '' });
  vi.stubEnv('HOME', home);
  vi.stubEnv('USERPROFILE', home);
  const paths = { cwd: '~', catalog: '~/a', module: '~/a', tasks: '~/a' };
  const a = join(home, 'a');
  expect(
    resolveSource({ ...paths, command: ['~/bin/shop'], env: { KEY: { file: '~/a' } } }, '/elsewhere'),
  ).toMatchObject({
    ...{ cwd: home, catalog: a, module: a, tasks: a },
    ...{ command: [join(home, 'bin/shop')], env: { KEY: { file: a } } },
  });
});

test("a JavaScript spec is loaded in a child, with the source's variables", async () => {
  const spec = `globalThis.wasLoaded = true; console.log('noise'); setInterval(() => {}, 1000);
    export default { name: 'shop', subcommands: [{ name: process.env.VERB }] };`;
  const { open } = project({ 'spec.mjs': spec, 'quits.mjs': 'process.exit(3)' });
  const { catalog } = await open({ command: SHOP.command, catalog: 'spec.mjs', env: { VERB: 'ship' } });
  expect([catalog.verbs[0].path, globalThis.wasLoaded]).toEqual([['ship'], undefined]);
  await expect(open({ command: SHOP.command, catalog: 'quits.mjs' })).rejects.toThrow('exit status 3');
});

test.each([
  ['shop.yaml', 'name: shop\ncommands: []', 'YAML'],
  ['shop.json', '# A spec\nname: shop', 'YAML'],
  ['shop.toml', '[commands]', 'TOML'],
  ['shop.usage', '// A spec\nbin "shop"', 'KDL under another extension'],
  ['_shop', '#compdef shop', 'a shell completion script'],
  ['api.json', '{ "openapi": "3.1.0" }', 'an OpenAPI description'],
  ['package.json', '{ "version": "1.0.0", "scripts": {} }', 'a package.json'],
])('the catalog %s is named as what it is', async (catalog, text, format) => {
  const opening = project({ [catalog]: text }).open({ command: SHOP.command, catalog });
  await expect(opening).rejects.toThrow(`${catalog} is ${format}`);
});
