import { expect, it } from 'vitest';
import { ADD, shopService } from '../testing/shop.js';
import { modernRequest, pipesTo, rawLine, shopClient } from '../testing/wire.js';

it('answers a malformed line, and goes on', async () => {
  const { send } = rawLine(shopService().service);
  expect((await send('{"jsonrpc": nope')).error.code).toBe(-32700);
  expect((await send('[1, 2]')).error.code).toBe(-32600);
  expect(await send({ id: 4, method: 7 })).toMatchObject({ id: 4, error: { code: -32600 } });
  expect((await send(modernRequest(5, 'tools/list'))).result.tools).toHaveLength(8);
});

it.each(['2025-11-25', '2026-07-28'])('refuses a request too long to keep, and goes on (%s)', async (revision) => {
  const { call } = await shopClient({}, { revision });
  expect((await call('execute', { ...ADD, stdin: 'x'.repeat(17 * 1024 * 1024) })).code).toBe('too_large');
  expect((await call('execute', ADD)).status).toBe('ok');
});

it('answers what was piped in before input ended', async () => {
  const { input, next, served } = rawLine(shopService().service);
  input.end(JSON.stringify(modernRequest(1, 'tools/list')));
  expect((await next()).id).toBe(1);
  await served;
});

it('stops with the fault of a policy that is found to be bad late', async () => {
  const { service } = shopService({ deny: ['shop nothing'] }, { sources: async (shop) => [shop] });
  await expect(pipesTo(service).served).rejects.toThrow('matches no verb');
  expect((await service.connect().callTool('execute', ADD)).content[0].text).toContain('matches no verb');
});

it('answers a batch with one array, as revision 2025-03-26 asks', async () => {
  const { send } = rawLine(shopService().service);
  const message = (method, more) => ({ jsonrpc: '2.0', method, ...more });
  const params = { protocolVersion: '2025-03-26', capabilities: {}, clientInfo: { name: 'old', version: '1' } };
  await send(message('initialize', { id: 0, params }));
  const answers = await send([
    message('notifications/initialized'),
    message('tools/call', { id: 1, params: { name: 'shop_order_list' } }),
    message('tools/call', { id: 2, params: { name: 'shop_hold' } }),
    message('notifications/cancelled', { params: { requestId: 2 } }),
    message('ping', { id: 3 }),
    'nonsense',
  ]);
  expect(answers).toMatchObject([{ error: { code: -32600 } }, { id: 3 }, { id: 1, result: { content: [{}] } }]);
  expect(await send([])).toMatchObject({ error: { code: -32600 } });
  expect((await send(Array(101).fill(message('ping', { id: 4 })))).error.message).toContain('100 messages');
});
