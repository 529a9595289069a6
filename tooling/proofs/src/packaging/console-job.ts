import assert from 'node:assert/strict';
import { cpSync, existsSync, readdirSync, readFileSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { ROOT, scratchFolder } from '@verbport/test-kit';
import { callTool, connect } from '@verbport/test-kit/client';
import { FRESH_ENV, run } from './fresh-machine.js';

const WITHIN_MS = 60_000;

/** The console that a project has installed does its job, and has with it the files that it owes. */
export async function checkInstalledConsole(project: string): Promise<void> {
  const bin = join(project, 'node_modules/.bin/verbport');
  await checkConsoleJob(project, [bin]);
  await withServer(repository(), [bin, 'serve', '--guard', '--', 'git'], useGuardedGit);

  const notices = join(realpathSync(bin), '../notices');
  const texts = readdirSync(notices).map((name) => readFileSync(join(notices, name), 'utf8'));
  for (const name of ['@modelcontextprotocol/server', 'commander', 'zod']) {
    assert(
      texts.some((text) => text.startsWith(`${name} `) && text.includes('Copyright')),
      `${name} is bundled without its notice.`,
    );
  }

  run(project, bin, 'init', '--module', 'robot.ts');
  const schema = /"\$schema": "(.+?)"/.exec(readFileSync(join(project, 'verbport.config.json'), 'utf8'))?.[1];
  assert(schema && existsSync(join(project, schema)), `A new config names a schema that is not there: ${schema}.`);
}

/** A console, started with these words, serves the example and a TypeScript module to the official client. */
export async function checkConsoleJob(cwd: string, launch: readonly string[]): Promise<void> {
  await withServer(cwd, [...launch, 'serve', '--example'], useExample);
  cpSync(join(ROOT, 'examples/functions/robot.ts'), join(cwd, 'robot.ts'));
  await withServer(cwd, [...launch, 'serve', '--module', 'robot.ts'], async (client) => {
    assert.match(await execute(client, 'move-to', { target: { x: 3, y: 4 } }), /"x":3,"y":4/);
  });
}

/** The pack came along: it says that one verb is a read, and that another must ask. */
export async function useGuardedGit(client: Client): Promise<void> {
  assert.match((await callTool(client, 'execute_read', { command: 'git status | head -3' })).text, /No commits yet/);
  assert.equal((await callTool(client, 'execute', { command: 'git stash clear' })).status, 'refused');
}

function repository(): string {
  const folder = scratchFolder();
  run(folder, 'git', 'init');
  return folder;
}

async function useExample(client: Client, said: () => string): Promise<void> {
  const { commands } = await callTool(client, 'search', { query: 'list the clients' });
  assert.equal(commands?.[0], 'books client list');
  assert.match(await execute(client, 'books client list'), /Corner Bakery/);
  await execute(client, 'notes add', { text: 'Buy stamps' });
  assert.match(await execute(client, 'notes list'), /Buy stamps/);

  const deadline = performance.now() + WITHIN_MS;
  while (!said().includes(': warm (')) {
    assert(performance.now() < deadline, `No call started warm:\n${said()}`);
    await sleep(300);
    await execute(client, 'books client list');
  }
}

async function execute(client: Client, command: string, input: object = {}): Promise<string> {
  const identity = command.startsWith('notes') ? { identity: 'Demo Studio' } : {};
  const { status, text } = await callTool(client, 'execute', { command, arguments: input, ...identity });
  assert.equal(status, 'ok', text);
  return text;
}

async function withServer(
  cwd: string,
  [command = '', ...args]: readonly string[],
  use: (client: Client, said: () => string) => Promise<void>,
): Promise<void> {
  const env = { ...FRESH_ENV, NODE_DEBUG: 'verbport' };
  const transport = new StdioClientTransport({ command, args, cwd, env, stderr: 'pipe' });
  let said = '';
  transport.stderr?.on('data', (chunk) => {
    said += chunk;
  });
  try {
    await use(await connect(transport), () => said);
  } catch (cause) {
    throw new Error(`${cause}\nThe server said:\n${said}`, { cause });
  } finally {
    await transport.close();
  }
}
