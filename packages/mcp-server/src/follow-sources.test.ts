import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { planLaunch } from '@verbport/runner';
import { scratchFolder } from '@verbport/test-kit';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createService } from './service.js';

const catalogOf = (name, ...paths) => ({
  version: 1,
  name,
  verbs: paths.map((path) => ({ path: [path], summary: '', parameters: [] })),
  gaps: [],
});

function serve(settings = {}, more = {}) {
  const ran = [];
  const warnings = [];
  const execute = async ({ verb }) => ({ status: 'ok', value: ran.push(verb.path[0]) });
  const shop = { catalog: catalogOf('shop', 'show', 'purge'), execute, ...more };
  const state = { catalog: shop.catalog };
  const sources = [
    { ...shop, currentCatalog: async () => state.catalog },
    { catalog: catalogOf('till', 'open'), execute },
  ];
  const service = createService({ sources, settings, onWarning: (text) => warnings.push(text) });
  onTestFinished(() => service.close());
  const connection = service.connect();
  const call = async (command) => (await connection.callTool('execute', { command })).content[0].text;
  return { state, ran, warnings, connection, call };
}

test('a changed catalog is served, under the same policy', async () => {
  const { state, ran, call } = serve({ deny: ['shop purge'] });
  state.catalog = catalogOf('shop', 'list', 'purge');
  for (const command of ['shop show', 'shop purge', 'shop list']) await call(command);
  expect(ran).toEqual(['list']);
});

test('a source that a rule no longer fits is not served until it fits again, and the others are', async () => {
  const { state, ran, call, warnings } = serve({ deny: ['shop purge'] });
  state.catalog = catalogOf('shop', 'show', 'tidy');
  expect(await call('shop tidy')).toMatch(/no longer fits.*shop purge/s);
  await call('till open');
  state.catalog = catalogOf('shop', 'show', 'purge');
  await call('shop show');
  expect([ran, warnings]).toEqual([['open', 'show'], [expect.stringContaining('"shop" is not served')]]);
});

test('a call does not start if its program changes after the gate has passed it', async () => {
  const check = () => {
    served.state.catalog = catalogOf('shop', 'purge');
  };
  const served = serve({ check });
  expect([await served.call('shop show'), served.ran]).toEqual([expect.stringContaining('has changed'), []]);
});

test("a source's description is in the instructions and in the list of tools", async () => {
  const { connection } = serve({}, { description: 'Orders of the web shop' });
  const search = (await connection.listTools()).find(({ name }) => name === 'search');
  for (const text of [connection.instructions, search.description])
    expect(text).toContain('shop: Orders of the web shop');
});

test('the identity probe sees what its source sees, and no more', async () => {
  vi.stubEnv('SHOP_PROFILE', 'outer');
  onTestFinished(() => vi.unstubAllEnvs());
  const cwd = scratchFolder({ 'shop.js': 'console.log((process.env.SHOP_PROFILE ?? "default") + process.env.TILL)' });
  const command = [process.execPath, 'shop.js'];
  const launch = planLaunch({ command, cwd, inheritEnv: [], env: { TILL: '-7' } });
  for (const identity of [{ command: [...command, 'whoami'] }, { command: ['node', './shop.js'], source: 'shop' }]) {
    const { connection } = serve({ identity }, { launch, program: { command } });
    expect((await connection.callTool('whoami')).structuredContent.active_profile).toBe('default-7');
  }
});

test('a source that opens after the service has closed is closed', async () => {
  let arrive = (_sources) => {};
  const close = vi.fn(async () => {});
  const service = createService({
    sources: new Promise((resolve) => {
      arrive = resolve;
    }),
  });
  await service.close();
  arrive([{ catalog: catalogOf('shop', 'show'), close }]);
  await service.ready;
  expect(close).toHaveBeenCalledOnce();
});

test('~/ in a setting is the home folder', async () => {
  vi.stubEnv('HOME', scratchFolder({ 'rules.md': 'Be kind.' }));
  vi.stubEnv('USERPROFILE', process.env.HOME);
  onTestFinished(() => vi.unstubAllEnvs());
  const { connection, call } = serve({ rules: '~/rules.md', audit: '~/audit.jsonl' });
  await call('shop show');
  expect((await connection.callTool('harness_load')).content[0].text).toContain('Be kind.');
  expect(readFileSync(join(process.env.HOME, 'audit.jsonl'), 'utf8')).toContain('shop show');
});
