import { writeFileSync } from 'node:fs';
import { connect as connectSocket } from 'node:net';
import { join } from 'node:path';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { hasStoreServer, startStoreServer } from '@verbport/test-kit';
import { callTool, connect, REVISIONS } from '@verbport/test-kit/client';
import { describe, expect, it, onTestFinished } from 'vitest';
import { ADD, APPROVE, DELETE } from '../testing/shop.js';
import { eventually, finish, QUEUE, startTeam } from '../testing/team.js';

async function startPair(settings) {
  const store = await startStoreServer();
  onTestFinished(store.kill);
  const start = (source) => startTeam({ ...settings, store: { env: 'STORE' } }, { env: { STORE: store.url }, source });
  const first = await start();
  const pair = [first, await start({ cwd: first.folder })];
  await Promise.all(pair.map((replica) => healthBecomes(replica, 'ok')));
  return { store, pair, ran: first.ran };
}

function healthBecomes({ url }, status) {
  return eventually(async () => expect((await (await fetch(new URL('health', url))).json()).status).toBe(status));
}

/** The official client, behind a balancer that never sends two POSTs in a row to one replica. */
async function alternating(pair, options) {
  let turn = 0;
  const transport = new StreamableHTTPClientTransport(new URL(pair[0].url), {
    requestInit: { headers: { authorization: 'Bearer dev' } },
    fetch: (_url, init) => fetch(pair[init.method === 'POST' ? turn++ % 2 : 0].url, init),
  });
  const client = await connect(transport, options);
  onTestFinished(() => client.close());
  return (...args) => callTool(client, ...args);
}

describe.skipIf(!hasStoreServer())('two replicas on one redis-server', () => {
  it('settle, grant and follow for each other, and show the store none of the values', async () => {
    const { store, pair, ran } = await startPair(QUEUE);
    let seen = '';
    const monitor = connectSocket(store.port, '127.0.0.1').on('data', (chunk) => (seen += chunk));
    onTestFinished(() => void monitor.destroy());
    monitor.write('MONITOR\r\n');
    await eventually(() => expect(seen).toContain('+OK'));

    const [here, there, stranger] = [await pair[0].as('dev'), await pair[1].as('dev'), await pair[1].as('ops')];
    const request = { ...DELETE, arguments: { id: 'private-id', token: 'private-token' }, stdin: 'private-text' };
    const waiting = await here('execute', request);
    expect((await there('job', { id: waiting.job, action: 'read' })).code).toBe('awaiting_approval');
    expect((await stranger('job', { id: waiting.job, action: 'cancel' })).code).toBe('unknown_job');
    const [{ id, stdin }] = (await pair[1].api('lead')).pending;
    expect(stdin).toBe('private-text');
    const answers = await Promise.all(
      [1, 1, 1].map((at) => pair[at].api('lead', `/${id}`, { approve: true, grant: { calls: 1 } })),
    );
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 409, 409]);
    expect((await finish(there, waiting)).text).toContain('private-token');

    const both = await Promise.all([here, there].map((call) => call('execute', request)));
    expect(both.map(({ status }) => status).sort()).toEqual(['ok', 'running']);
    const other = both[0].job ? there : here;
    expect((await other('job', { id: both[0].job ?? both[1].job, action: 'cancel' })).code).toBe('cancelled');
    expect(ran()).toHaveLength(2);
    expect(seen).toContain('verbport:1:decision');
    expect(seen).not.toContain('private');
  });

  it.each(REVISIONS)('take turns at a client of %s, through forms and a cancellation', async (revision) => {
    const { pair, ran } = await startPair({ tokens: QUEUE.tokens });
    const onForm = ({ message }) => (message.includes('delete 7') ? APPROVE : { action: 'decline' });
    const call = await alternating(pair, { revision, onForm });
    expect((await call('execute', DELETE)).status).toBe('ok');
    const answers = await Promise.all(['7', '8', '8', '7'].map((id) => call('shop_order_delete', { id })));
    expect(answers.map(({ status }) => status)).toEqual(['ok', 'refused', 'refused', 'ok']);
    expect(ran()).toEqual(Array(3).fill(['order', 'delete', '7']));

    const cancel = new AbortController();
    const pid = await new Promise((heard) => {
      const onprogress = ({ message }) => heard(Number(/\d+/.exec(message)));
      call('shop_hold', {}, { signal: cancel.signal, onprogress }).catch(() => {});
    });
    cancel.abort();
    await eventually(() => expect(() => process.kill(pid, 0)).toThrow());
  });

  it("count a caller's requests together", async () => {
    const { pair } = await startPair({ tokens: QUEUE.tokens, http: { requestsPerSecond: 2 } });
    const post = ({ url }) => fetch(url, { method: 'POST', headers: { authorization: 'Bearer dev' } });
    // Each replica alone would allow its four.
    const answers = await Promise.all([...pair, ...pair, ...pair, ...pair].map(post));
    expect(answers.map(({ status }) => status)).toContain(429);
  });

  it('call the job of a replica that has gone unknown, and run it nowhere else', async () => {
    const { pair, ran } = await startPair(QUEUE);
    const waiting = await (await pair[0].as('dev'))('execute', DELETE);
    const [{ id }] = (await pair[1].api('lead')).pending;
    await pair[0].stop();
    expect(await finish(await pair[1].as('dev'), waiting)).toMatchObject({ status: 'unknown', code: 'replica_lost' });
    expect([(await pair[1].api('lead', `/${id}`, { approve: true })).status, ran()]).toEqual([409, []]);
  });

  it('refuse only what needs the store while it is down, and recover when it comes back empty', async () => {
    const { store, pair, ran } = await startPair({ ...QUEUE, answerWithinSeconds: 0.2 });
    const [here, there] = [await pair[0].as('dev'), await pair[1].as('dev')];
    const waiting = await here('execute', DELETE);
    await store.kill();
    await Promise.all(pair.map((replica) => healthBecomes(replica, 'store_unavailable')));
    expect((await there('execute', DELETE)).code).toBe('store_unavailable');
    expect((await there('job', { id: waiting.job, action: 'wait' })).code).toBe('store_unavailable');
    expect((await pair[1].api('lead')).status).toBe(503);
    const added = await here('execute', ADD);
    expect((added.job ? await finish(here, added) : added).status).toBe('ok');
    const holding = await here('shop_hold');

    onTestFinished((await startStoreServer('redis-server', store.port)).kill);
    await Promise.all(pair.map((replica) => healthBecomes(replica, 'ok')));
    await pair[1].settle({ approve: true });
    writeFileSync(join(pair[0].folder, 'release'), '');
    expect([(await finish(there, waiting)).status, (await finish(there, holding)).status]).toEqual(['ok', 'ok']);
    expect(ran()).toHaveLength(3);
    expect(pair[0].warnings).toEqual([expect.stringContaining('The store is down'), 'The store is back.']);
  });
});
