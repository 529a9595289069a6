import { execFileSync } from 'node:child_process';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { InMemoryTransport } from '@modelcontextprotocol/sdk/inMemory.js';
import { Server } from '@modelcontextprotocol/sdk/server/index.js';
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { ElicitRequestSchema } from '@modelcontextprotocol/sdk/types.js';
import { expect, it } from 'vitest';
import { mountTools } from './sdk-v1.js';
import { ADD, APPROVE, DELETE, shopService } from './testing/shop.js';

const INFO = { name: 'theirs', version: '1' };
const say = (text) => () => ({ content: [{ type: 'text', text }] });

async function clientOf(server, answer) {
  const client = new Client(INFO, { capabilities: answer ? { elicitation: {} } : {} });
  if (answer) client.setRequestHandler(ElicitRequestSchema, () => answer);
  const [near, far] = InMemoryTransport.createLinkedPair();
  await Promise.all([server.connect(far), client.connect(near)]);
  return client;
}

it("adds our tools beside a server's own, behind the same gate", async () => {
  const { service, ran } = shopService({ deny: ['shop order add'] });
  const server = new McpServer(INFO);
  server.registerTool('before', {}, say('one'));
  await mountTools(server, service);
  server.registerTool('after', {}, say('two'));
  const client = await clientOf(server, APPROVE);
  expect((await client.listTools()).tools.map(({ name }) => name).slice(0, 3)).toEqual(['before', 'after', 'search']);
  expect((await client.callTool({ name: 'after' })).content[0].text).toBe('two');
  expect(await client.callTool({ name: 'shop_order_add', arguments: ADD.arguments })).toEqual(
    await service.connect().callTool('execute', ADD),
  );
  await client.callTool({ name: 'execute', arguments: DELETE });
  expect(ran()).toEqual([['order', 'delete', '7']]);
});

it('mounts on a low-level server, and refuses what it cannot ask about', async () => {
  const server = new Server(INFO);
  await mountTools(server, shopService().service);
  const result = await (await clientOf(server)).callTool({ name: 'execute', arguments: DELETE });
  expect(result._meta['verbport/result'].code).toBe('confirmation_unavailable');
});

it('names a clash, and the way out', async () => {
  const server = new McpServer(INFO);
  server.registerTool('search', {}, say(''));
  await expect(mountTools(server, shopService().service)).rejects.toThrow('"search". Rename it, or set "prefix"');
});

it('says what to install when the peer is absent', () => {
  const hook =
    'export const resolve = (name, context, next) => next(name.replace("protocol/sdk", "protocol/absent"), context)';
  const script = `
    (await import('node:module')).register(${JSON.stringify(`data:text/javascript,${hook}`)});
    const { mountTools } = await import(${JSON.stringify(new URL('../dist/sdk-v1.js', import.meta.url).href)});
    await mountTools().catch((error) => console.log(error.message));`;
  expect(execFileSync(process.execPath, ['--input-type=module', '-e', script], { encoding: 'utf8' })).toContain(
    'npm install @modelcontextprotocol/sdk@1',
  );
});
