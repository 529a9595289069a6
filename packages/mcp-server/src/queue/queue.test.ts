import { once } from 'node:events';
import { existsSync, statSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { scratchFolder } from '@verbport/test-kit';
import { REVISIONS } from '@verbport/test-kit/client';
import { expect, it, onTestFinished, vi } from 'vitest';
import { ADD, APPROVE, DELETE, readLines, shopService } from '../testing/shop.js';
import { approvalsAt, eventually, finish, QUEUE, startTeam } from '../testing/team.js';
import { shopClient } from '../testing/wire.js';
import { localPages } from './local-pages.js';

const auditOf = (folder) => readLines(join(folder, 'audit.jsonl'));

it.each(REVISIONS)('holds a call as a job, and runs it once when another person approves (%s)', async (revision) => {
  const { as, api, ran, folder } = await startTeam({ ...QUEUE, identity: () => 'Acme' });
  const call = await as('dev', { revision, onForm: () => APPROVE });
  const waiting = await call('shop_order_delete', { id: '7', token: 'sesame' });
  expect(waiting).toMatchObject({ status: 'running', code: 'awaiting_approval', isError: false });
  expect((await call('job', { id: waiting.job, action: 'read' })).code).toBe('awaiting_approval');
  const { pending } = await api('lead');
  const command = "node shop.cjs order delete 7 '--token=***'";
  expect(pending).toMatchObject([{ caller: 'dev', identity: 'Acme', folder, command }]);
  expect(ran()).toEqual([]);

  const both = await Promise.all(['lead', 'boss'].map((name) => api(name, `/${pending[0].id}`, { approve: true })));
  expect(both.map(({ status }) => status).sort()).toEqual([200, 409]);
  expect((await finish(call, waiting)).status).toBe('ok');
  expect(ran()).toEqual([['order', 'delete', '7', '--token=sesame']]);
  const approver = both[0].status === 200 ? 'lead' : 'boss';
  expect(auditOf(folder)).toMatchObject(['started', 'ok'].map((status) => ({ status, caller: 'dev', approver })));
  expect(await api('lead')).toMatchObject({ pending: [], recent: [{ outcome: 'approved', approver, command }] });
});

it("ends a declined call with the approver's reason", async () => {
  const { as, settle, ran, folder } = await startTeam();
  const call = await as('dev');
  const waiting = await call('execute', DELETE);
  await settle({ approve: false, reason: 'Order 7 has shipped.' });
  expect(await finish(call, waiting)).toMatchObject({
    status: 'refused',
    code: 'confirmation_declined',
    text: expect.stringMatching(/declined by lead.*Order 7 has shipped.*Nothing was run/s),
  });
  expect(auditOf(folder)).toMatchObject([{ status: 'refused', approver: 'lead', reason: 'Order 7 has shipped.' }]);
  expect(ran()).toEqual([]);
});

it('lets nobody settle their own call, and nobody but an approver, from no other site', async () => {
  const { as, api, ran } = await startTeam();
  const { job } = await (await as('lead'))('execute', DELETE);
  const path = `/${(await api('lead')).pending[0].id}`;
  const statusOf = async (token, body = { approve: true }, headers) =>
    (await api(token, path, body, { headers })).status;
  expect([await statusOf('lead'), await statusOf('dev'), await statusOf(job)]).toEqual([403, 403, 401]);
  expect([(await api('dev')).status, (await api('nobody')).status]).toEqual([403, 401]);
  expect(await statusOf('boss', undefined, { origin: 'http://localhost:1' })).toBe(403);
  expect(await statusOf('boss', undefined, { 'sec-fetch-site': 'same-site' })).toBe(403);
  for (const body of [{}, { approve: 'true' }, { approve: true, grant: {} }, { approve: false, grant: { calls: 1 } }]) {
    expect(await statusOf('boss', body)).toBe(400);
  }
  expect((await api('boss', `/${job}`, { approve: true })).status).toBe(404);
  expect((await api('boss')).pending).toHaveLength(1);
  expect(ran()).toEqual([]);
});

it('lets a call expire, and records it', async () => {
  const { as, api, folder } = await startTeam({ ...QUEUE, approvals: { waitSeconds: 0.2 } });
  const call = await as('dev');
  expect((await finish(call, await call('execute', DELETE))).code).toBe('confirmation_expired');
  const [{ id, outcome }] = (await api('lead')).recent;
  expect([outcome, (await api('lead', `/${id}`, { approve: true })).status]).toEqual(['expired', 409]);
  expect(auditOf(folder)).toMatchObject([{ code: 'confirmation_expired' }]);
});

it('withdraws a call that is cancelled, or whose server stops, and meanwhile runs others', async () => {
  const { as, api, stop, folder, ran } = await startTeam({ ...QUEUE, maxRunning: 1, http: { drainSeconds: 600 } });
  const call = await as('dev');
  const first = await call('execute', DELETE);
  await call('execute', DELETE);
  expect((await call('execute', ADD)).status).toBe('ok');
  await call('job', { id: first.job, action: 'cancel' });
  expect(await api('lead')).toMatchObject({ pending: [{}], recent: [{ outcome: 'cancelled' }] });
  await stop();
  const refusals = auditOf(folder).filter(({ status }) => status === 'refused');
  expect(refusals.map(({ code }) => code)).toEqual(['cancelled', 'confirmation_expired']);
  expect(ran()).toEqual([['order', 'add', 'tea']]);
});

it.each([
  ['the identity', { profile: 'Other' }, 'confirmation_invalid'],
  ["the operator's rules", { isAllowed: false }, 'denied'],
])('judges an approved call again, in case %s changed', async (_what, change, code) => {
  const world = { profile: 'Acme', isAllowed: true };
  const { as, settle, ran } = await startTeam({
    ...QUEUE,
    identity: () => world.profile,
    check: () => world.isAllowed,
  });
  const call = await as('dev');
  const waiting = await call('execute', DELETE);
  Object.assign(world, change);
  await settle({ approve: true });
  expect(await finish(call, waiting)).toMatchObject({ status: 'refused', code });
  expect(ran()).toEqual([]);
});

it('binds a grant to the caller, the identity, the verb and every rule that asked', async () => {
  let profile = 'Acme';
  const effects = { destructive: ['shop order *', 'shop order delete --token'] };
  const { as, api, settle, folder } = await startTeam({ ...QUEUE, effects, identity: () => profile });
  const [dev, ops] = [await as('dev'), await as('ops')];
  const first = await dev('execute', DELETE);
  const { grant } = await settle({ approve: true, grant: { minutes: 5 } });
  await finish(dev, first);
  expect((await dev('shop_order_delete', { id: '8' })).status).toBe('ok');
  expect(auditOf(folder).at(-1)).toMatchObject({ approvedBy: 'person', approver: 'lead', grant: grant.id });

  const others = [
    await ops('execute', DELETE),
    await dev('execute', ADD),
    await dev('shop_order_delete', { id: '8', token: 'x' }),
  ];
  profile = 'Other';
  others.push(await dev('execute', DELETE));
  profile = 'Acme';
  const revoke = async () => (await api('boss', `/grants/${grant.id}`, undefined, { method: 'DELETE' })).status;
  expect([await revoke(), await revoke()]).toEqual([200, 404]);
  others.push(await dev('execute', DELETE));
  expect(others.map(({ code }) => code)).toEqual(Array(5).fill('awaiting_approval'));
});

it('ends a grant after its calls, however many come at once, or after its time', async () => {
  const { as, api, settle } = await startTeam();
  const call = await as('dev');
  await call('execute', DELETE);
  await settle({ approve: true, grant: { calls: 2 } });
  expect((await api('lead')).grants).toMatchObject([{ caller: 'dev', approver: 'lead', callsLeft: 2 }]);
  const answers = await Promise.all([1, 2, 3].map(() => call('execute', DELETE)));
  expect(answers.map(({ status }) => status).sort()).toEqual(['ok', 'ok', 'running']);
  expect((await settle({ approve: true, grant: { minutes: 0.002 } })).grant.approver).toBe('lead');
  await eventually(async () => expect((await api('lead')).grants).toEqual([]));
  expect((await call('execute', DELETE)).code).toBe('awaiting_approval');
});

it('tells a webhook of a waiting call, with a link and no value, and says when that fails', async () => {
  const bodies = [];
  const hook = createServer(async (request, response) => {
    response.writeHead(bodies.push(await json(request)) === 1 ? 204 : 500).end();
  }).listen(0, '127.0.0.1');
  onTestFinished(() => hook.close());
  await once(hook, 'listening');
  const env = { HOOK: `http://127.0.0.1:${hook.address().port}/secret-path` };
  const { as, api, page, warnings } = await startTeam({ ...QUEUE, approvals: { webhook: { env: 'HOOK' } } }, { env });
  const call = await as('dev');
  await call('execute', { command: 'order delete', arguments: { id: 'private-id' }, stdin: 'private-text' });
  const [{ id }] = (await api('lead')).pending;
  await eventually(() => expect(bodies).toMatchObject([{ id, verbs: ['shop order delete'], url: `${page}#${id}` }]));
  expect(JSON.stringify(bodies)).not.toContain('private');
  expect((await call('execute', DELETE)).code).toBe('awaiting_approval');
  await eventually(() => expect(warnings).toEqual([expect.stringContaining('it answered 500')]));
});

it.each([
  [{ approvers: [] }, 'needs someone to approve'],
  [{ approvers: ['laed'] }, '"approvers" names "laed"'],
  [{ approvals: { webhook: { env: 'HOOK' } } }, 'HOOK, which is empty'],
  [{ store: 'postgres://db' }, 'redis://'],
])('does not start with %j', async (settings, message) => {
  await expect(startTeam({ ...QUEUE, ...settings })).rejects.toThrow(message);
});

it("never falls back on the caller's own form", async () => {
  const { service, ran } = shopService(QUEUE);
  const { _meta } = await service.connect().callTool('execute', DELETE, { ask: async () => APPROVE });
  expect([_meta['verbport/result'].code, ran()]).toEqual(['confirmation_unavailable', []]);
});

it('serves the page of a stdio server to the local user, by a key that the agent never sees', async () => {
  vi.stubEnv('HOME', scratchFolder({}));
  vi.stubEnv('USERPROFILE', process.env.HOME);
  onTestFinished(() => vi.unstubAllEnvs());
  const { call, client, ran } = await shopClient({ confirm: 'queue' });
  const waiting = await call('execute', DELETE);
  const [{ url, token, opener }] = localPages();
  expect(waiting.text).toContain('verbport approvals');
  expect(waiting.text).not.toContain(token);
  expect(statSync(opener).mode & 0o077).toBe(0);
  const { api, settle } = approvalsAt(url);
  expect((await api(waiting.job)).status).toBe(401);
  await settle({ approve: true }, token);
  expect([(await finish(call, waiting)).status, ran().length]).toEqual(['ok', 1]);
  await client.close();
  await eventually(() => expect([localPages(), existsSync(opener)]).toEqual([[], false]));
});
