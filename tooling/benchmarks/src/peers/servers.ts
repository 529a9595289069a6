import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import type { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { bareEnv, CONSOLE, installPackages, scratchFolder } from '@verbport/test-kit';
import { connect } from '@verbport/test-kit/client';
import { shopCommands } from './shop.js';

const READ_COMMANDS = `import { readFileSync } from 'node:fs';
const commands = JSON.parse(readFileSync('commands.json', 'utf8'));`;

const COMMANDER = `import { Command } from 'commander';
${READ_COMMANDS}
const program = new Command('shop');
const groups = new Map();
for (const { group, name, summary, options } of commands) {
  if (!groups.has(group)) groups.set(group, program.command(group));
  const command = groups.get(group).command(name).description(summary).action((values) => console.log(values));
  for (const { name, type, help } of options) {
    command.option(type === 'boolean' ? '--' + name : '--' + name + ' <value>', help, type === 'number' ? Number : undefined);
  }
}
program.parse();`;

const SCHEMA =
  'z.object(Object.fromEntries(options.map(({ name, type, help }) => [name, z[type]().optional().describe(help)])))';

const INCUR = `import { Cli, z } from 'incur';
${READ_COMMANDS}
const cli = Cli.create('shop');
const groups = new Map();
for (const { group, name, summary, options } of commands) {
  if (!groups.has(group)) groups.set(group, Cli.create(group));
  groups.get(group).command(name, { description: summary, options: ${SCHEMA}, run: (call) => call.options });
}
for (const group of groups.values()) cli.command(group);
cli.serve();`;

const HAND_WRITTEN = `import { McpServer } from '@modelcontextprotocol/server';
import { StdioServerTransport } from '@modelcontextprotocol/server/stdio';
import * as z from 'zod';
${READ_COMMANDS}
const server = new McpServer({ name: 'shop', version: '1.0.0' });
for (const { group, name, summary, options } of commands) {
  server.registerTool(group + '_' + name, { description: summary, inputSchema: ${SCHEMA} },
    (values) => ({ content: [{ type: 'text', text: JSON.stringify(values) }] }));
}
await server.connect(new StdioServerTransport());`;

/** How to start one server with Node. Each has a HOME, and so a cache, of its own. */
export interface Server {
  readonly args: readonly string[];
  readonly cwd: string;
  readonly env: Record<string, string>;
}

/** The built console, serving this command. */
export function verbport(cwd: string, command: readonly string[]): Server {
  return { args: [CONSOLE, 'serve', '--', ...command], cwd, env: bareEnv() };
}

/** The built console, serving the shop as an unmodified commander program. */
export function verbportShop(verbs: number): Server {
  return verbport(shopFolder(COMMANDER, verbs, ['commander@14.0.3']), [process.execPath, 'shop.mjs']);
}

/** The shop, written for incur. */
export function incurShop(): Server {
  return { args: ['shop.mjs', '--mcp'], cwd: shopFolder(INCUR, 300, ['incur@0.7.1']), env: bareEnv() };
}

/** The shop as one tool for each command, on the official SDK. */
export function sdkAloneShop(): Server {
  const cwd = shopFolder(HAND_WRITTEN, 300, ['@modelcontextprotocol/server@2.6.0', 'zod@4.6.7']);
  return { args: ['shop.mjs'], cwd, env: bareEnv() };
}

/** Starts a server, connects the official client, lists the tools, does the work and closes. */
export async function withServer<Result>(
  { args, cwd, env }: Server,
  work: (session: { client: Client; tools: unknown[]; pid: number; startMs: number }) => Promise<Result> | Result,
): Promise<Result> {
  const transport = new StdioClientTransport({ command: process.execPath, args: [...args], cwd, env });
  const began = performance.now();
  const client = await connect(transport);
  try {
    const { tools } = await client.listTools();
    return await work({ client, tools, pid: transport.pid ?? 0, startMs: performance.now() - began });
  } finally {
    await client.close();
  }
}

/** Has the console read its program, so that later starts find the catalog cached. */
export async function fillCache(server: Server): Promise<Server> {
  await withServer(server, ({ client }) => client.callTool({ name: 'search' }, { timeout: 300_000 }));
  return server;
}

function shopFolder(program: string, verbs: number, packages: readonly string[]): string {
  const folder = scratchFolder({ 'shop.mjs': program, 'commands.json': JSON.stringify(shopCommands(verbs)) });
  symlinkSync(join(installPackages(packages), 'node_modules'), join(folder, 'node_modules'), 'junction');
  return folder;
}
