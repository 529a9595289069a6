import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { callTool, connectHttp, REVISIONS } from '@verbport/test-kit/client';
import { expect, onTestFinished, test } from 'vitest';
import { sha256 } from '../crypto.js';
import { ADD, DELETE, shopService } from '../testing/shop.js';
import { eventually, finish, QUEUE, startTeam } from '../testing/team.js';

const { dev: _dev, ...withoutDev } = QUEUE.tokens;
const READERS = { personas: { auditor: { maxEffect: 'read' } } };
const statusFor = async (url, token) =>
  (await fetch(url, { method: 'POST', headers: { authorization: `Bearer ${token}` }, body: '{' })).status;

test.each(REVISIONS)('a running call finishes, and the next meets the new policy (%s)', async (revision) => {
  const { service, as, folder, ran } = await startTeam();
  const dev = await as('dev', { revision });
  const running = dev('execute', { command: 'hold' });
  await eventually(() => expect(ran()).toHaveLength(1));
  await service.reload({ ...service.settings, deny: ['shop hold'], rules: { text: 'Be brief.' } });
  expect((await dev('execute', { command: 'hold' })).code).toBe('denied');
  expect((await dev('harness_load')).text).toContain('Be brief.');
  writeFileSync(join(folder, 'release'), '');
  expect(await running).toMatchObject({ status: 'ok', text: expect.stringContaining('released') });
});

test('a session hears that its tools have changed, and takes on the new persona', async () => {
  const { service, url } = await startTeam({ ...QUEUE, ...READERS, surface: 'full' });
  const client = await connectHttp(url, 'dev');
  onTestFinished(() => client.close());
  let notices = 0;
  client.setNotificationHandler('notifications/tools/list_changed', () => void notices++);
  // The client opens its stream for notices in the background.
  await eventually(async () => {
    await service.reload({ ...service.settings, persona: 'auditor' });
    expect(notices).toBeGreaterThan(0);
  });
  expect((await client.listTools()).tools.map(({ name }) => name).join()).not.toContain('order_add');
  expect((await callTool(client, 'execute', ADD)).status).toBe('refused');
});

test('a waiting call outlasts a reload, also one that replaces its token, and runs once', async () => {
  const { service, as, settle, ran, url } = await startTeam();
  const waiting = await (await as('dev'))('execute', DELETE);
  const tokens = { ...QUEUE.tokens, dev: { sha256: sha256('new') } };
  await service.reload({ ...service.settings, tokens, effects: { destructive: ['shop import'] } });
  expect(await statusFor(url, 'dev')).toBe(401);
  await settle({ approve: true });
  expect([(await finish(await as('new'), waiting)).status, ran().length]).toEqual(['ok', 1]);
});

test.each([
  ['a rule denies it', { deny: ['shop order delete'] }, 'denied'],
  ['another rule asks', { effects: { destructive: ['shop order delete --token'] } }, 'confirmation_invalid'],
  ['its token is removed', { tokens: withoutDev }, 'denied'],
  ['its persona changes', { ...READERS, tokens: { ...withoutDev, dev: { ..._dev, persona: 'auditor' } } }, 'denied'],
])('a waiting call leaves the queue when %s', async (_, change, code) => {
  const { service, as, api, ran } = await startTeam();
  const { job: id } = await (await as('dev'))('execute', { command: 'shop order delete 7 --token t' });
  await service.reload({ ...service.settings, ...change });
  expect(await api('lead')).toMatchObject({ pending: [], recent: [{ outcome: 'cancelled' }] });
  const { _meta } = await service.connect({ caller: 'dev' }).callTool('job', { id, action: 'wait' });
  expect([_meta['verbport/result'].code, ran()]).toEqual([code, []]);
});

test('the open session of a removed token gets 401', async () => {
  const { service, as } = await startTeam();
  const dev = await as('dev');
  await service.reload({ ...service.settings, tokens: withoutDev });
  await expect(dev('execute', ADD)).rejects.toThrow(/Send a valid token/);
});

test.each([
  [{}, 'ok'],
  [{ deny: ['shop order add'] }, 'refused'],
  [{ effects: { destructive: ['shop order add'] } }, 'refused'],
])('a call that waits for its turn is judged again after the reload %j', async (change, status) => {
  const { service, folder, ran } = shopService({ maxRunning: 1, answerWithinSeconds: 0.05 });
  const connection = service.connect();
  const call = async (...args) => (await connection.callTool(...args))._meta['verbport/result'];
  await call('execute', { command: 'hold' });
  await eventually(() => expect(ran()).toHaveLength(1));
  const queued = await call('execute', ADD);
  await service.reload({ ...service.settings, ...change });
  writeFileSync(join(folder, 'release'), '');
  expect([(await finish(call, queued)).status, ran().length]).toEqual([status, status === 'ok' ? 2 : 1]);
});

test('a grant lasts through a reload, until its giver is no approver', async () => {
  const { service, as, api, settle } = await startTeam();
  const dev = await as('dev');
  await dev('execute', DELETE);
  await settle({ approve: true, grant: { minutes: 5 } });
  await service.reload({ ...service.settings, approvers: ['lead'] });
  expect([(await dev('execute', DELETE)).status, (await api('boss')).status]).toEqual(['ok', 403]);
  await service.reload({ ...service.settings, approvers: ['boss'] });
  expect([(await dev('execute', DELETE)).code, (await api('boss')).grants]).toEqual(['awaiting_approval', []]);
});

test.each([
  [{ denny: [] }, 'Did you mean "deny"?'],
  [{ deny: ['shop nothing'] }, 'shop nothing'],
  [{ approvers: ['nobody'] }, '"approvers" names "nobody"'],
  [{ rules: 'missing.md' }, 'missing.md'],
  [{ confirm: 'client', prefix: 'x' }, 'A change to "prefix", "confirm" needs a restart.'],
  [{ guard: true, sandbox: false }, 'A change to "guard"'],
  [{ tokens: { ...withoutDev, ci: { env: 'CI' } } }, 'CI was not withheld'],
])('the bad settings %j leave all of the old ones in force', async (change, message) => {
  const { service, as } = await startTeam(QUEUE, { env: { CI: 'ci' } });
  const old = service.settings;
  await expect(service.reload({ ...old, readOnly: true, tokens: withoutDev, ...change })).rejects.toThrow(message);
  expect([(await (await as('dev'))('execute', ADD)).status, service.settings]).toEqual(['ok', old]);
  await service.reload({ ...old, readOnly: true });
  expect((await (await as('dev'))('execute', ADD)).status).toBe('refused');
});

test('a generated token lasts until tokens are configured, and a removed one never becomes the default caller', async () => {
  const open = await startTeam({});
  await open.service.reload({ ...open.service.settings });
  expect(await statusFor(open.url, open.generatedToken)).toBe(400);
  await open.service.reload({ ...open.service.settings, tokens: withoutDev });
  expect(await statusFor(open.url, open.generatedToken)).toBe(401);

  const named = await startTeam({ tokens: { ci: { env: 'VERBPORT_TOKEN' } } }, { env: { VERBPORT_TOKEN: 'ci' } });
  await named.service.reload({ ...named.service.settings, tokens: {} });
  expect(await statusFor(named.url, 'ci')).toBe(401);
});
