import { once } from 'node:events';
import { createServer } from 'node:net';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { callTool, connect, REVISIONS } from '@verbport/test-kit/client';
import { describe, expect, test } from 'vitest';
import { endOf, HAS_TERMINAL, runInTerminal, SHOP, SHOP_ARGS, shopConfig, workspace } from '../testing/console.js';

// A program that cannot be read until the test ends its connection. A sandboxed probe has no file or process id to share.
async function slowShop(files = {}) {
  const server = createServer().listen(0, '127.0.0.1').unref();
  await once(server, 'listening');
  const program = `require('node:net').connect(${server.address().port}, '127.0.0.1').resume().on('end', () => {${SHOP}});`;
  const probe = once(server, 'connection').then(([socket]) => socket.resume());
  return { ...workspace({ 'shop.cjs': program, ...files }), probe };
}

describe.each(REVISIONS)('to a client of %s', (revision) => {
  test('an unmodified program is found, run with exact values, and guarded', async () => {
    const shop = workspace();
    const client = await shop.connect(['--deny', 'shop fail', ...SHOP_ARGS], { revision });
    expect((await callTool(client, 'search', { query: 'add order' })).commands?.[0]).toBe('shop order add');
    const input = { item: '--tea; $(x)', note: '' };
    const added = await callTool(client, 'execute', { command: 'shop order add', arguments: input });
    expect(JSON.parse(added.text)).toEqual({ args: [input.item], note: '' });
    const deleted = await callTool(client, 'execute', { command: 'order delete', arguments: { id: '1' } });
    expect(deleted.code).toBe('confirmation_unavailable');
    expect((await callTool(client, 'shop_fail')).code).toBe('denied');
    expect(shop.read('ran.log')).toBe('add\n');
  });

  test('HTTP is served on loopback, with a token that is printed once', async () => {
    const server = workspace().start(['serve', '--http', '0', ...SHOP_ARGS]);
    const ended = endOf(server);
    let said = '';
    server.stderr.on('data', (chunk) => {
      said += chunk;
    });
    await expect.poll(() => said).toMatch(/token.*: \S+\n/);
    const url = new URL(/http:\/\/127\.0\.0\.1:\d+\/mcp/.exec(said)?.[0] ?? '');
    const headers = { authorization: `Bearer ${said.trim().split(' ').at(-1)}` };
    expect((await fetch(url, { method: 'POST' })).status).toBe(401);
    const client = await connect(new StreamableHTTPClientTransport(url, { requestInit: { headers } }), { revision });
    expect((await callTool(client, 'execute', { command: 'order list' })).text).toContain('"args":[]');
    await client.close();
    server.kill();
    expect(await ended).toMatchObject({ status: 0, stdout: '' });
  });
});

test('the example works with no node on the PATH, and takes toolsets and a persona from flags', async () => {
  const here = workspace();
  here.env.PATH = here.folder;
  const client = await here.connect(['--example', '--persona', 'auditor', '--toolset', 'reports']);
  expect((await client.listTools()).tools.map(({ name }) => name)).toContain('books_report_profit');
  expect((await callTool(client, 'books_overview')).text).toContain('Demo Studio');
  const floor = await callTool(client, 'harness_load');
  expect(floor.structured).toMatchObject({ active_persona: { name: 'auditor' }, identity: { readiness: 'ready' } });
});

test('several sources share a server, each with its folder and environment, and none sees a token', async () => {
  const sources = {
    here: { command: ['node', 'shop.cjs'], env: { SITE: 'north' } },
    there: { command: ['node', '../shop.cjs'], cwd: 'branch', inheritEnv: ['HOME'], successExitCodes: [3] },
    sums: { module: 'sums.mjs' },
  };
  const shop = workspace({
    ...shopConfig({ sources, tokens: { ci: { env: 'CI_TOKEN' } } }),
    'branch/.keep': '',
    'sums.mjs': '/** @param {number} n */\nexport function double(n) { return 2 * n; }',
  });
  Object.assign(shop.env, { CI_TOKEN: 'secret', OTHER: 'seen' });
  const client = await shop.connect([]);
  const run = (command: string, input = {}) => callTool(client, 'execute', { command, arguments: input });
  const asked = [
    ['here', 'SITE'],
    ['here', 'OTHER'],
    ['here', 'CI_TOKEN'],
    ['there', 'OTHER'],
  ];
  const answers = await Promise.all(asked.map(([source, name]) => run(`${source} env`, { name })));
  expect(answers.map(({ text }) => text.trim())).toEqual(['north', 'seen', 'unset', 'unset']);
  expect((await run('there fail')).status).toBe('ok');
  await run('there order list');
  expect([shop.read('ran.log'), shop.read('branch/ran.log')]).toEqual(['', 'list\n']);
  expect((await run('sums double', { n: 21 })).text).toBe('42');
});

test.each([
  [[], /No source was named, and there is no .*verbport\.config\.json/],
  [['--', 'no-such-program'], /Cannot find the program "no-such-program"/],
  [['--', 'node', 'absent.js'], /there is no .*absent\.js/],
  [['--', 'node', 'silent.cjs'], /Could not read "silent --help"/],
  [['--', 'node', 'broken.cjs'], /^error: Could not read .*Cannot find module 'absent'.*\n.*"node broken\.cjs --help"/],
  [['--adapter', 'commander', '--', 'node', 'broken.cjs'], /fails as it starts: Error: Cannot find module 'absent'/],
  [['--adapter', 'yargs', ...SHOP_ARGS], /no yargs commands were found/],
  [['--config', 'absent.json'], /absent\.json: there is no such file/],
  [['--surface', 'ful', ...SHOP_ARGS], /"core".*"full"/],
  [['--deny', 'shop ordr list', ...SHOP_ARGS], /shop ordr list/],
  [['--cwd', 'nowhere', ...SHOP_ARGS], /--cwd names nowhere/],
])('serve %j exits 2 with one message, though stdin is closed', async (args, message) => {
  const { status, stdout, stderr } = await workspace({ 'silent.cjs': '', 'broken.cjs': "require('absent');" }).run([
    'serve',
    ...args,
  ]);
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
  expect(stderr).toMatch(message);
  expect(stderr.match(/^error:|^\s+at /gm)).toEqual(['error:']);
});

test('a slow discovery lets a client connect, and a fault found late still exits 2', async () => {
  const sound = await slowShop(shopConfig({ answerWithinSeconds: 0.2 }));
  const faulty = await slowShop();
  const lateFault = faulty.run(['serve', '--deny', 'shop typo', ...SHOP_ARGS]);
  await faulty.probe;
  const client = await sound.connect([]);
  expect((await callTool(client, 'search', { query: 'order' })).code).toBe('not_ready');
  for (const { probe } of [sound, faulty]) (await probe).end();
  await expect.poll(async () => (await callTool(client, 'search', { query: 'order' })).status).toBe('ok');
  expect(await lateFault).toMatchObject({ status: 2, stderr: expect.stringContaining('shop typo') });
});

test('a signal during discovery ends the probe, and says nothing', async () => {
  const shop = await slowShop();
  const server = shop.start(['inspect', ...SHOP_ARGS]);
  const probe = await shop.probe;
  server.kill('SIGTERM');
  expect(await endOf(server)).toEqual({ status: 143, stdout: '', stderr: '' });
  await expect.poll(() => probe.closed).toBe(true);
});

test.runIf(HAS_TERMINAL)('in a terminal it shows progress, then says what it serves and how to connect', async () => {
  const shop = workspace();
  const { status, stdout } = await runInTerminal(shop, ['serve', ...SHOP_ARGS], { cue: 'Ctrl-C', keys: '\x03' });
  expect(stdout).toContain('Reading the commands of shop');
  expect(stdout).toContain('Serving shop over stdio: 7 verbs');
  expect(stdout).toContain(JSON.stringify(['serve', '--cwd', shop.folder, ...SHOP_ARGS]).slice(1));
  expect(status).toBe(0);
});
