import { expect, it, onTestFinished } from 'vitest';
import { shopService } from '../testing/shop.js';
import { createHttpHandler } from './handler.js';

const ORIGIN = 'https://app.example.com';

function send(method, headers, body) {
  const { service } = shopService({ http: { allowedOrigins: [ORIGIN] } });
  const handler = createHttpHandler(service, { env: { VERBPORT_TOKEN: 'sesame' } });
  onTestFinished(handler.close);
  return handler.fetch(new Request('http://localhost/mcp', { method, headers, body }));
}

it("answers an allowed origin's preflight with no token", async () => {
  const { status, headers } = await send('OPTIONS', {
    origin: ORIGIN,
    'access-control-request-headers': 'authorization',
  });
  expect([status, Object.fromEntries(headers)]).toMatchObject([
    204,
    { 'access-control-allow-origin': ORIGIN, 'access-control-allow-headers': 'authorization' },
  ]);
});

it.each([
  ['sesame', 200],
  ['wrong', 401],
])('lets its page read the answer to the token %s', async (token, status) => {
  const params = { protocolVersion: '2025-11-25', capabilities: {}, clientInfo: { name: 'page', version: '1' } };
  const types = { accept: 'application/json, text/event-stream', 'content-type': 'application/json' };
  const body = JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'initialize', params });
  const response = await send('POST', { origin: ORIGIN, authorization: `Bearer ${token}`, ...types }, body);
  await response.text();
  expect([response.status, response.headers.get('access-control-allow-origin')]).toEqual([status, ORIGIN]);
  expect(response.headers.get('access-control-expose-headers')).toMatch(/Mcp-Session-Id.*WWW-Authenticate/);
});

it('gives another origin nothing', async () => {
  const { status, headers } = await send('OPTIONS', { origin: 'https://other.example.com' });
  expect([status, headers.get('access-control-allow-origin')]).toEqual([403, null]);
});
