// The floor: one empty tool on the bare SDK, with its own Node adapter and defaults, and no token check.
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { toNodeHandler } from '@modelcontextprotocol/node';
import { createMcpHandler, McpServer } from '@modelcontextprotocol/server';

const handler = createMcpHandler(() => {
  const server = new McpServer({ name: 'bare', version: '1' });
  server.registerTool('search', {}, () => ({ content: [] }));
  return server;
});
const http = createServer(toNodeHandler(handler)).listen(0, '127.0.0.1', () => {
  console.error(`http://127.0.0.1:${(http.address() as AddressInfo).port}/mcp`);
});
