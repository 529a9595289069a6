import assert from 'node:assert/strict';
import { fileURLToPath } from 'node:url';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { InMemoryTransport } from '@modelcontextprotocol/sdk/inMemory.js';
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import type { Transport } from '@modelcontextprotocol/sdk/shared/transport.js';
import { createService } from '@verbport/mcp-server';
import { createHttpHandler } from '@verbport/mcp-server/http';
import { mountTools } from '@verbport/mcp-server/sdk-v1';
import { serveSelf } from '@verbport/mcp-server/self';

const catalog = {
  version: 1,
  name: 'shop',
  verbs: [{ path: ['ship'], summary: 'Ship', parameters: [] }],
  gaps: [],
} as const;

// This script is the author's program too: `mcp` serves it, and `ship` is its one command.
const [, , command] = process.argv;
if (command === 'mcp') await serveSelf(catalog);
else if (command === 'ship') console.log('shipped');
else await useEachEntry();

async function useEachEntry() {
  await ship(new StdioClientTransport({ command: 'node', args: [fileURLToPath(import.meta.url), 'mcp'] }));

  const service = createService({ sources: [{ catalog, execute: async () => ({ status: 'ok', value: 'shipped' }) }] });
  const server = new McpServer({ name: 'ours', version: '1.0.0' });
  await mountTools(server, service);
  const [near, far] = InMemoryTransport.createLinkedPair();
  await server.connect(far);
  await ship(near);

  const handler = createHttpHandler(service, { verify: () => undefined });
  assert.equal((await handler.fetch(new Request('http://localhost/mcp', { method: 'POST' }))).status, 401);
  await handler.close();
  await service.close();
}

async function ship(transport: Transport) {
  const client = new Client({ name: 'user', version: '1.0.0' });
  await client.connect(transport);
  const { content } = await client.callTool({ name: 'execute', arguments: { command: 'ship' } });
  await client.close();
  assert.match(JSON.stringify(content), /shipped/);
}
