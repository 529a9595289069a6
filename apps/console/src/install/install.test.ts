import { execFileSync } from 'node:child_process';
import * as fs from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { bareEnv, CONSOLE, scratchFolder } from '@verbport/test-kit';
import { callTool, connectStdio } from '@verbport/test-kit/client';
import { expect, onTestFinished, test } from 'vitest';
import { SHOP_ARGS, shopConfig, workspace } from '../testing/console.js';
import type { ServerEntry } from './change.js';

const AUDITOR = { effects: { read: ['shop order list'] }, personas: { auditor: { maxEffect: 'read' } } };

const entryIn = (file: string, name = 'shop') => JSON.parse(fs.readFileSync(file, 'utf8')).mcpServers[name];

async function startAsClient({ command, args, env }: ServerEntry) {
  const bare = bareEnv({ PATH: '/nowhere' });
  const client = await connectStdio({ command, args: [...args], env: { ...bare, ...env }, cwd: scratchFolder() });
  onTestFinished(() => client.close());
  return (verb: string, input = {}) => callTool(client, 'execute', { command: verb, arguments: input });
}

test('the entry for a program starts from another folder, and keeps its policy flags', async () => {
  const { run, env } = workspace();
  expect((await run(['install', 'cursor', '--deny', 'shop fail', ...SHOP_ARGS])).status).toBe(0);
  const execute = await startAsClient(entryIn(join(`${env.HOME}`, '.cursor/mcp.json')));
  expect(await execute('order list', { state: 'open' })).toMatchObject({ text: expect.stringContaining('"open"') });
  expect(await execute('fail')).toMatchObject({ code: 'denied' });
});

test("the entry for a config pins it, with the persona of this shell's environment", async () => {
  const { run, folder } = workspace(shopConfig(AUDITOR));
  const { stdout } = await run(['install', 'gemini', '--project', '--name', 'my_shop'], {
    env: { VERBPORT_PERSONA: 'auditor' },
  });
  expect(stdout).not.toContain('--confirm');
  const entry = entryIn(join(folder, '.gemini/settings.json'), 'my-shop');
  expect(entry.args.join(' ')).toContain('--schema-profile portable');
  const execute = await startAsClient(entry);
  expect(await execute('order list')).toMatchObject({ status: 'ok' });
  expect(await execute('order add', { item: 'x' })).toMatchObject({ code: 'denied' });
});

test("a console in npx's cache writes an entry that outlives the cache", async () => {
  const { folder, env } = workspace({ 'robot.ts': 'export function add(a: number, b: number) { return a + b; }' });
  const cache = join(scratchFolder(), '_npx');
  const modules = join(cache, '1f/node_modules');
  for (const name of ['dist', 'package.json']) {
    fs.cpSync(join(CONSOLE, '../..', name), join(modules, 'verbport', name), { recursive: true });
  }
  fs.symlinkSync(dirname(createRequire(CONSOLE).resolve('typescript/package.json')), join(modules, 'typescript'));
  const args = [join(modules, 'verbport/dist/verbport.js'), 'install', 'claude-code', '--module', 'robot.ts'];
  execFileSync(process.execPath, args, { cwd: folder, env });
  fs.rmSync(cache, { recursive: true });
  const execute = await startAsClient(entryIn(join(`${env.HOME}`, '.claude.json'), 'robot'));
  await expect.poll(async () => (await execute('add', { a: 2, b: 3 })).text).toContain('5');
});

test('a dry run writes nothing, a second install changes nothing, and uninstall restores the file', async () => {
  const original = '[mcp_servers.other]\ncommand = "x"\nenv = { TOKEN = "s3cret" }\n';
  const { run, folder } = workspace({ '.codex/config.toml': original });
  const file = join(folder, '.codex/config.toml');
  const line = ['codex', '--project', '--read-only', ...SHOP_ARGS];
  const act = async (command: string) => JSON.parse((await run([command, '--json', ...line])).stdout);

  const { stdout } = await run(['install', '--dry-run', ...line]);
  expect(stdout).toMatch(/^Would add "shop".*\n\+ command: /);
  expect(stdout).not.toContain('s3cret');
  expect(fs.readdirSync(dirname(file))).toEqual(['config.toml']);
  const added = await act('install');
  expect(added).toMatchObject({ client: 'codex', file, name: 'shop', action: 'add', dryRun: false });
  expect(fs.readFileSync(added.backup, 'utf8')).toBe(original);
  expect(await act('install')).toMatchObject({ action: 'none' });
  expect((await run(['uninstall', 'codex', '--project'])).stderr).toMatch(/--as.*start Verbport: shop/);
  fs.rmSync(join(folder, 'shop.cjs'));
  expect(await act('uninstall')).toMatchObject({ action: 'remove' });
  expect(await act('uninstall')).toMatchObject({ action: 'none' });
  expect(fs.readFileSync(file, 'utf8')).toBe(original);
  expect(fs.readdirSync(dirname(file))).toHaveLength(3);
});

test('a client with no approval form gets advice, and --confirm client only when it is asked for', async () => {
  const { run } = workspace();
  const plan = async (...flags: string[]) =>
    JSON.parse((await run(['install', 'zed', '--json', ...flags, ...SHOP_ARGS])).stdout);
  const advised = await plan('--as', 'a'.repeat(50));
  expect(advised.notes).toEqual([expect.stringContaining('--confirm client'), expect.stringContaining('too long')]);
  expect(advised.after.args).not.toContain('--confirm');
  const trusting = await plan('--confirm', 'client');
  expect(trusting.notes).toEqual([]);
  expect(trusting.after.args.join(' ')).toContain('--confirm client');
});

test.each([
  [['claude-desktop', '--project', ...SHOP_ARGS], 'keeps no servers for a project'],
  [['cursor', '--deny', 'shop ordr', ...SHOP_ARGS], 'shop ordr'],
  [['cursor', '--file', 'broken.json', ...SHOP_ARGS], 'broken.json:2'],
  [['gemini', '--', 'node', '--title=$USER', 'shop.cjs'], 'would replace "$USER"'],
])('install %j says why it cannot, and writes nothing', async (args, cause) => {
  const { run, env, folder } = workspace({ 'broken.json': '{\n,}' });
  expect(await run(['install', ...args])).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) });
  expect(fs.readdirSync(`${env.HOME}`).filter((name) => name !== '.cache')).toEqual([]);
  expect(fs.readFileSync(join(folder, 'broken.json'), 'utf8')).toBe('{\n,}');
});
