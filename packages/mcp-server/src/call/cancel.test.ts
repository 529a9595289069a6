import { EventEmitter, once } from 'node:events';
import { callTool, connectHttp, REVISIONS } from '@verbport/test-kit/client';
import { expect, it, vi } from 'vitest';
import { serveHttp } from '../http/serve-http.js';
import { ADD, shopService } from '../testing/shop.js';
import { modernRequest, rawLine } from '../testing/wire.js';

const HELLO = { protocolVersion: '2025-11-25', capabilities: {}, clientInfo: { name: 'by-hand', version: '1' } };
const legacyRequest = (id, method, params) => ({ jsonrpc: '2.0', id, method, params });
const cases = ['legacy', 'modern'].flatMap((era) =>
  [0, 5].flatMap((id) => [true, false].map((isAtOnce) => [era, id, isAtOnce])),
);

function unreadShop() {
  const reading = new EventEmitter();
  const sources = (shop) => once(reading, 'end').then(() => [shop]);
  return { ...shopService({}, { sources }), finishReading: () => reading.emit('end') };
}

it.each(cases)(
  'never starts a call that is cancelled while the sources are being read (%s, id %i, at once: %s)',
  async (era, id, isAtOnce) => {
    const { service, ran, finishReading } = unreadShop();
    const { send, input } = rawLine(service);
    const request = era === 'modern' ? modernRequest : legacyRequest;
    if (era === 'legacy') await send(request(100, 'initialize', HELLO));

    const call = `${JSON.stringify(request(id, 'tools/call', { name: 'execute', arguments: ADD }))}\n`;
    const cancel = `${JSON.stringify({ jsonrpc: '2.0', method: 'notifications/cancelled', params: { requestId: id } })}\n`;
    input.write(isAtOnce ? call + cancel : call);
    await send(request(101, 'tools/list', {}));
    if (!isAtOnce) input.write(cancel);
    await send(request(102, 'tools/list', {}));
    finishReading();

    input.write(
      `${JSON.stringify(request(103, 'tools/call', { name: 'execute', arguments: { command: 'order list' } }))}\n`,
    );
    await vi.waitUntil(() => ran().flat().includes('list'), { timeout: 20_000 });
    await service.close({ drainSeconds: 20 });
    expect(ran()).toEqual([['order', 'list']]);
  },
);

it.each(REVISIONS)('never starts one that is cancelled over HTTP either (%s)', async (revision) => {
  const { service, ran, finishReading } = unreadShop();
  const [stop, cancel] = [new AbortController(), new AbortController()];
  const server = await serveHttp(service, { port: 0, env: { VERBPORT_TOKEN: 'dev' }, signal: stop.signal });
  const client = await connectHttp(server.url, 'dev', { revision });
  const cancelled = callTool(client, 'execute', ADD, { signal: cancel.signal }).catch(() => {});
  await callTool(client, 'whoami');
  cancel.abort();
  await cancelled;
  for (const _ of [1, 2]) await callTool(client, 'whoami');
  finishReading();

  await callTool(client, 'execute', { command: 'order list' });
  await client.close();
  stop.abort();
  await server.closed;
  expect(ran()).toEqual([['order', 'list']]);
});
