import { writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { callTool, connectHttp, REVISIONS } from '@verbport/test-kit/client';
import { describe, expect, it, onTestFinished } from 'vitest';
import { sha256 } from '../crypto.js';
import { ADD, APPROVE, DELETE, readLines, shopService } from '../testing/shop.js';
import { modernRequest } from '../testing/wire.js';
import { createHttpHandler } from './handler.js';
import { serveHttp } from './serve-http.js';

const TEAM = {
  personas: { auditor: { maxEffect: 'read' } },
  tokens: {
    dev: { env: 'DEV_TOKEN' },
    ops: { sha256: sha256('ops') },
    ci: { sha256: sha256('ci'), persona: 'auditor' },
  },
};

async function start(settings = {}, options = {}) {
  const shop = shopService({ ...TEAM, ...settings, http: { drainSeconds: 0.1, ...settings.http } });
  const controller = new AbortController();
  const server = await serveHttp(shop.service, {
    port: 0,
    env: { DEV_TOKEN: 'dev' },
    signal: controller.signal,
    ...options,
  });
  const stop = () => {
    controller.abort();
    return server.closed;
  };
  onTestFinished(stop);
  const as = async (token, clientOptions) => {
    const client = await connectHttp(server.url, token, clientOptions);
    onTestFinished(() => client.close());
    return { client, call: (...args) => callTool(client, ...args) };
  };
  return { ...shop, ...server, stop, as };
}

const headersFor = (token, message) => ({
  authorization: `Bearer ${token}`,
  accept: 'application/json, text/event-stream',
  'content-type': 'application/json',
  ...(message.params?._meta && { 'mcp-protocol-version': '2026-07-28', 'mcp-method': message.method }),
  ...(message.params?.name && { 'mcp-name': message.params.name }),
});
const LIST = modernRequest(1, 'tools/list');
const post = (url, token, message = LIST, headers = {}) =>
  fetch(url, { method: 'POST', headers: { ...headersFor(token, message), ...headers }, body: JSON.stringify(message) });

describe.each(REVISIONS)('a client of %s', (revision) => {
  it("runs calls under its token's persona and name, with approval", async () => {
    const { as, ran, folder } = await start({ audit: 'audit.jsonl' });
    expect((await (await as('ci', { revision })).call('execute', ADD)).code).toBe('denied');
    expect((await (await as('dev', { revision, onForm: () => APPROVE })).call('execute', DELETE)).status).toBe('ok');
    expect(ran()).toEqual([['order', 'delete', '7']]);
    expect(readLines(join(folder, 'audit.jsonl')).map(({ caller }) => caller)).toEqual(['ci', 'dev', 'dev']);
  });

  it('hears progress, and can cancel', async () => {
    const { as, folder } = await start({ audit: 'audit.jsonl' });
    const controller = new AbortController();
    const { call } = await as('dev', { revision });
    await expect(
      call('shop_hold', {}, { onprogress: () => controller.abort(), signal: controller.signal }),
    ).rejects.toThrow();
    await expect.poll(() => readLines(join(folder, 'audit.jsonl')).at(-1).code).toBe('cancelled');
  });

  it("gets its own answers, and cannot reach another caller's jobs", async () => {
    const { as } = await start({ answerWithinSeconds: 0.05 });
    const [dev, ops, devAgain] = await Promise.all(['dev', 'ops', 'dev'].map((token) => as(token, { revision })));
    const described = await Promise.all([
      dev.call('describe', { command: 'hold' }),
      ops.call('describe', { command: 'fail' }),
    ]);
    expect(described.map(({ text }) => text.split(' ')[1])).toEqual(['hold', 'fail']);
    const { job: id } = await dev.call('shop_hold');
    for (const action of ['read', 'cancel']) expect((await ops.call('job', { id, action })).code).toBe('unknown_job');
    expect((await devAgain.call('job', { id, action: 'cancel' })).code).toBe('cancelled');
  });

  it("is not vouched for by another client's whoami", async () => {
    const { as } = await start({ identity: { probe: () => 'Acme', required: true } });
    const [first, second] = await Promise.all([as('dev', { revision }), as('dev', { revision })]);
    await first.call('whoami');
    expect((await second.call('execute', ADD)).code).toBe('identity_required');
    expect((await second.call('execute', { ...ADD, identity: 'Acme' })).status).toBe('ok');
  });

  it('has its running call finished when the server is told to stop', async () => {
    const { as, url, stop, ran, folder } = await start({ http: { drainSeconds: 60 } });
    const { call } = await as('dev', { revision });
    const held = call('shop_hold');
    await expect.poll(ran).toEqual([['hold']]);
    const stopped = stop();
    await expect.poll(async () => (await fetch(new URL('/health', url))).status).toBe(503);
    expect((await call('execute', ADD)).status).toBe('refused');
    writeFileSync(join(folder, 'release'), '');
    expect((await held).status).toBe('ok');
    await stopped;
  });
});

it("does not honour one caller's approval for another", async () => {
  const { url, ran } = await start();
  const call = async (token, more) =>
    (
      await (
        await post(url, token, modernRequest(1, 'tools/call', { name: 'execute', arguments: DELETE, ...more }))
      ).json()
    ).result;
  const { requestState } = await call('dev');
  expect((await call('ops', { requestState, inputResponses: { approval: APPROVE } })).isError).toBe(true);
  expect(ran()).toEqual([]);
});

it('keeps a session and its toolsets to its caller', async () => {
  const { as, url } = await start();
  const [dev, ops] = await Promise.all([as('dev'), as('ops')]);
  await dev.call('toolsets', { action: 'activate', name: 'order' });
  expect([(await dev.client.listTools()).tools.length, (await ops.client.listTools()).tools.length]).toEqual([11, 8]);
  const ping = { jsonrpc: '2.0', id: 1, method: 'ping' };
  expect((await post(url, 'ops', ping, { 'mcp-session-id': dev.client.transport.sessionId })).status).toBe(404);
});

it('forgets an idle session', async () => {
  const { url } = await start({ http: { idleSeconds: 0.1 } });
  const params = { protocolVersion: '2025-11-25', capabilities: {}, clientInfo: { name: 'x', version: '1' } };
  const begun = await post(url, 'dev', { jsonrpc: '2.0', id: 1, method: 'initialize', params });
  await begun.text();
  const session = { 'mcp-session-id': begun.headers.get('mcp-session-id') };
  const ping = async () => (await post(url, 'dev', { jsonrpc: '2.0', id: 2, method: 'ping' }, session)).status;
  await expect.poll(ping, { interval: 400 }).toBe(404);
});

it('guards the door', async () => {
  const { url } = await start({ http: { allowedOrigins: ['https://app.example'], maxBodyBytes: 2000 } });
  const statusOf = async (...args) => (await post(url, ...args)).status;
  const withHost = (host) =>
    new Promise((resolve) =>
      request(url, { method: 'POST', headers: { ...headersFor('dev', LIST), host } }, (answer) =>
        resolve(answer.resume().statusCode),
      ).end(JSON.stringify(LIST)),
    );
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/mcp$/);
  expect({
    good: await statusOf('dev'),
    none: await statusOf(''),
    wrong: await statusOf(sha256('ci')),
    origin: await statusOf('dev', LIST, { origin: 'https://evil.example' }),
    opaque: await statusOf('dev', LIST, { origin: 'null' }),
    listed: await statusOf('dev', LIST, { origin: 'https://app.example' }),
    host: await withHost('evil.example'),
    local: await withHost('localhost:1'),
    large: await statusOf('dev', modernRequest(1, 'tools/list', { padding: 'x'.repeat(2000) })),
    health: (await fetch(new URL('/health', url))).status,
    elsewhere: (await fetch(new URL('/', url))).status,
  }).toEqual({
    good: 200,
    none: 401,
    wrong: 401,
    origin: 403,
    opaque: 403,
    listed: 200,
    host: 403,
    local: 200,
    large: 413,
    health: 200,
    elsewhere: 404,
  });
});

it('refuses a large body that states no length', async () => {
  const { url } = await start({ http: { maxBodyBytes: 2000 } });
  const body = new Blob([JSON.stringify(modernRequest(1, 'tools/list', { padding: 'x'.repeat(2000) }))]).stream();
  expect((await fetch(url, { method: 'POST', headers: headersFor('dev', LIST), body, duplex: 'half' })).status).toBe(
    413,
  );
});

it('takes a burst of 200 requests', async () => {
  const { url } = await start();
  const statuses = await Promise.all(Array.from({ length: 200 }, async () => (await post(url, 'dev')).status));
  expect(new Set(statuses)).toEqual(new Set([200]));
});

it("limits one caller's rate and open requests, and not another's", async () => {
  const rated = await start({ http: { requestsPerSecond: 1 } });
  await expect.poll(async () => (await post(rated.url, 'dev')).status, { interval: 1 }).toBe(429);
  expect((await post(rated.url, 'ops')).status).toBe(200);

  const { url, ran } = await start({ http: { maxOpenPerCaller: 1 } });
  post(url, 'dev', modernRequest(1, 'tools/call', { name: 'shop_hold' })).catch(() => {});
  await expect.poll(ran).toHaveLength(1);
  expect([(await post(url, 'dev')).status, (await post(url, 'ops')).status]).toEqual([429, 200]);
});

it('makes a token when none is configured, and takes VERBPORT_TOKEN', async () => {
  const made = await start({ tokens: undefined });
  expect([(await post(made.url, made.generatedToken)).status, (await post(made.url, 'dev')).status]).toEqual([
    200, 401,
  ]);
  const given = await start({ tokens: undefined }, { env: { VERBPORT_TOKEN: 'mine' } });
  expect([given.generatedToken, (await post(given.url, 'mine')).status]).toEqual([undefined, 200]);
});

it('does not start with an empty or shared token, or on a port in use', async () => {
  await expect(start({}, { env: {} })).rejects.toThrow('DEV_TOKEN, which is empty');
  await expect(start({}, { env: { DEV_TOKEN: 'ops' } })).rejects.toThrow('"dev" and "ops" have the same token');
  await expect(start({}, { port: Number(new URL((await start()).url).port) })).rejects.toThrow('Cannot listen');
});

it("mounts as a fetch handler, with a verifier of one's own", async () => {
  const callers = { good: { name: 'sso' }, lost: { name: 'sso', persona: 'nobody' } };
  const handler = createHttpHandler(shopService().service, { verify: async (token) => callers[token] });
  onTestFinished(handler.close);
  const statusOf = async (token) =>
    (
      await handler.fetch(
        new Request('http://localhost/api/mcp', {
          method: 'POST',
          headers: headersFor(token, LIST),
          body: JSON.stringify(LIST),
        }),
      )
    ).status;
  expect([await statusOf('good'), await statusOf('bad'), await statusOf('lost')]).toEqual([200, 401, 403]);
});
