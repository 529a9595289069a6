import { execFileSync } from 'node:child_process';
import * as fs from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { bareEnv, CONSOLE, scratchFolder } from '@verbport/test-kit';
import { callTool, connectStdio } from '@verbport/test-kit/client';
import { expect, onTestFinished, test } from 'vitest';
import { HAS_TERMINAL, runInTerminal, SHOP_ARGS, shopConfig, workspace } from '../testing/console.js';
import type { ServerEntry } from './change.js';

const AUDITOR = { effects: { read: ['shop order list'] }, personas: { auditor: { maxEffect: 'read' } } };

const entryIn = (file: string, name = 'shop') => JSON.parse(fs.readFileSync(file, 'utf8')).mcpServers[name];

async function startAsClient({ command, args, env }: ServerEntry, cwd = scratchFolder()) {
  const bare = bareEnv({ PATH: '/nowhere' });
  const client = await connectStdio({ command, args: [...args], env: { ...bare, ...env }, cwd });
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
  const { run } = workspace(shopConfig({ guard: false }));
  const plan = async (...flags: string[]) => JSON.parse((await run(['install', 'zed', '--json', ...flags])).stdout);
  const advised = await plan('--as', 'a'.repeat(50));
  expect(advised.notes).toEqual([expect.stringContaining('--confirm client'), expect.stringContaining('too long')]);
  expect(advised.after.args).not.toContain('--confirm');
  const trusting = await plan('--confirm', 'client');
  expect(trusting.notes).toEqual([]);
  expect(trusting.after.args.join(' ')).toContain('--confirm client');
});

test('--guard is offered in a note, and is written only when it is asked for', async () => {
  const { run } = workspace();
  const plan = async (...flags: string[]) =>
    JSON.parse((await run(['install', 'cursor', '--json', ...flags, ...SHOP_ARGS])).stdout);
  const [plain, guarded] = [await plan(), await plan('--guard')];
  expect([plain.notes, guarded.notes]).toEqual([[expect.stringContaining('--guard')], []]);
  expect([plain, guarded].map(({ after }) => after.args.includes('--guard'))).toEqual([false, true]);
});

test.skipIf(!HAS_TERMINAL).each([
  ['cursor', undefined, { cue: 'Add --guard?', keys: '\r' }, ['--guard']],
  ['cursor', undefined, { cue: 'Add --guard?', keys: 'n' }, []],
  ['gemini', false, { cue: 'Be refused', keys: '\r' }, ['queue']],
])('in a terminal, install %s with guard %s takes the answer %j', async (client, guard, typing, expected) => {
  const here = workspace(shopConfig({ guard }));
  await runInTerminal(here, ['install', client, '--file', 'mcp.json'], typing);
  const { args } = entryIn(join(here.folder, 'mcp.json'));
  expect(args.filter((word) => ['--guard', 'queue', 'client'].includes(word))).toEqual(expected);
});

test.each([
  [['claude-desktop', '--project', ...SHOP_ARGS], 'keeps no servers for a project'],
  [['cursor', '--deny', 'shop ordr', ...SHOP_ARGS], 'shop ordr'],
  [['cursor', '--file', 'broken.json', ...SHOP_ARGS], 'broken.json:2'],
  [['cursor', '--url', 'mcp.example.com'], 'a whole address'],
  [['cursor', '--url', 'https://me:pass@example.com/mcp'], 'no user or password'],
  [['cursor', '--url', 'https://example.com/mcp', '--read-only'], 'cannot be used with'],
  [['cursor', '--url', 'https://example.com/mcp', '--token-env', 'abc.def'], 'not its value'],
  [['claude-desktop', '--url', 'https://example.com/mcp'], 'keeps no remote server'],
  [['cursor', '--hook', ...SHOP_ARGS], '--hook is for claude-code'],
  [['gemini', '--', 'node', '--title=$USER', 'shop.cjs'], 'would replace "$USER"'],
])('install %j says why it cannot, and writes nothing', async (args, cause) => {
  const { run, env, folder } = workspace({ 'broken.json': '{\n,}' });
  expect(await run(['install', ...args])).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) });
  expect(fs.readdirSync(`${env.HOME}`).filter((name) => !['.cache', 'starts.log'].includes(name))).toEqual([]);
  expect(fs.readFileSync(join(folder, 'broken.json'), 'utf8')).toBe('{\n,}');
});

const WHERE = { version: 1, name: 'where', gaps: [], verbs: [{ path: [], summary: '', parameters: [] }] };
const WHERE_FILES = { 'where.json': JSON.stringify(WHERE), 'where.cjs': 'console.log(process.cwd())' };

test.each([
  ['a general program runs wherever the client is', ['--', 'node', '-p', 'process.cwd()'], ['other', 'worktree']],
  ["a project's own script goes only to that project's worktrees", ['--', 'node', 'where.cjs'], ['main', 'worktree']],
  ['so does what a launcher starts', ['--', 'env', 'pwd'], ['main', 'worktree']],
  ['--cwd pins it', ['--cwd', '.', '--', 'node', '-p', 'process.cwd()'], ['main', 'main']],
])('after a user-wide install, %s', async (_, args, expected) => {
  const { run, env, folder } = workspace(WHERE_FILES);
  const folders = { main: folder, other: scratchFolder(WHERE_FILES), worktree: join(folder, 'trees/fix') };
  const git = (...words: string[]) => execFileSync('git', words, { cwd: folder, env, stdio: 'ignore' });
  git('init');
  git('-c', 'user.name=a', '-c', 'user.email=a@example.com', 'commit', '--allow-empty', '-m', 'a');
  git('worktree', 'add', folders.worktree);
  await run(['install', 'claude-code', '--name', 'where', '--catalog', 'where.json', ...args]);
  const entry = entryIn(join(`${env.HOME}`, '.claude.json'), 'where');
  const ranIn = async (project: string) => (await (await startAsClient(entry, project))('where')).text.trim();
  expect(await Promise.all([folders.other, folders.worktree].map(ranIn))).toEqual(
    expected.map((name) => folders[name]),
  );
});

test('variables that a client withholds are passed on by name, or named, and no value is written', async () => {
  const { run } = workspace(shopConfig({ guard: false }));
  const env = { SSH_AUTH_SOCK: 'v@lue', DOCKER_HOST: 'v@lue', SHOP_TOKEN: 'v@lue', OTHER_TOKEN: 'v@lue' };
  const [codex, gemini, zed, claude] = await Promise.all(
    ['codex', 'gemini', 'zed', 'claude-code'].map(async (client) => {
      const { stdout } = await run(['install', client, '--json', '--confirm', 'client'], { env });
      expect(stdout).not.toMatch(/v@lue|OTHER_TOKEN/);
      return JSON.parse(stdout);
    }),
  );
  expect(codex.after.env_vars).toEqual(['AWS_PROFILE', 'DOCKER_HOST', 'KUBECONFIG', 'SSH_AUTH_SOCK']);
  expect(codex.notes).toEqual([expect.stringContaining('withholds SHOP_TOKEN.'), expect.stringContaining('required')]);
  expect(gemini.after.env).toEqual({ PATH: expect.any(String), SSH_AUTH_SOCK: `\${SSH_AUTH_SOCK:-}` });
  expect(gemini.notes).toEqual([expect.stringContaining('withholds SHOP_TOKEN.'), expect.stringContaining('trust')]);
  expect(zed.notes).toEqual([expect.stringContaining('DOCKER_HOST, SHOP_TOKEN, SSH_AUTH_SOCK.')]);
  expect(claude.notes).toEqual([expect.stringContaining('--hook')]);
});

test('an update keeps the variables that a person listed', async () => {
  const original = '[mcp_servers.shop]\ncommand = "verbport"\nargs = ["serve"]\nenv_vars = ["MINE"]\n';
  const { run, read } = workspace({ 'config.toml': original });
  await run(['install', 'codex', '--file', 'config.toml', ...SHOP_ARGS]);
  expect(read('config.toml')).toContain('env_vars = ["MINE", "AWS_PROFILE", ');
});

test("a remote entry names the token's variable, and comes out again by the same line", async () => {
  const { run, read } = workspace({ 'mcp.json': '{ "servers": {} }' });
  const line = [
    'vscode',
    '--file',
    'mcp.json',
    '--url',
    'https://mcp.example.com/mcp',
    '--token-env',
    'TEAM',
    '--json',
  ];
  const act = async (command: string) => JSON.parse((await run([command, ...line])).stdout).action;
  expect([await act('install'), await act('install')]).toEqual(['add', 'none']);
  expect(JSON.parse(read('mcp.json')).servers).toEqual({
    'mcp-example-com': { type: 'http', url: line[4], headers: { Authorization: `Bearer \${env:TEAM}` } },
  });
  expect([await act('uninstall'), read('mcp.json')]).toEqual(['remove', '{ "servers": {} }']);
});

test('the hook goes in beside the entry, follows its policy, and comes out with it', async () => {
  const original = '{\n  "hooks": { "PreToolUse": [\n    { "matcher": "Edit", "hooks": [] }\n  ] }\n}\n';
  const { run, env } = workspace();
  const file = join(`${env.HOME}`, '.claude/settings.json');
  fs.mkdirSync(dirname(file));
  fs.writeFileSync(file, original);
  const act = async (command: string, ...flags: string[]) =>
    JSON.parse((await run([command, 'claude-code', '--json', ...flags, ...SHOP_ARGS])).stdout).hook;

  expect(await act('install', '--hook')).toMatchObject({ file, action: 'add' });
  expect(await act('install', '--deny', 'shop fail')).toMatchObject({ action: 'update' });
  const { matcher, hooks } = JSON.parse(fs.readFileSync(file, 'utf8')).hooks.PreToolUse[1];
  expect(matcher).toBe('Bash');
  expect(hooks[0].args.join(' ')).toMatch(
    / hook claude-code .*--follow \$\{CLAUDE_PROJECT_DIR\} --deny shop fail -- node/,
  );
  expect(await act('uninstall')).toMatchObject({ action: 'remove' });
  expect(fs.readFileSync(file, 'utf8')).toBe(original);
});
