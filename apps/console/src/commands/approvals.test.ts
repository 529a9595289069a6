import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { CONSOLE, scratchFolder, startListening } from '@verbport/test-kit';
import { callTool, connectHttp } from '@verbport/test-kit/client';
import { expect, onTestFinished, test } from 'vitest';
import { HAS_TERMINAL, runInTerminal, shopConfig, workspace } from '../testing/console.js';

const DELETE = { command: 'order delete', arguments: { id: '7' } };
const outcomeOf = (client, { job: id }) => callTool(client, 'job', { id, action: 'wait' });

test('lists, declines, grants and revokes on an HTTP server, as an approver', async () => {
  const hashed = (name) => [name, { sha256: createHash('sha256').update(name).digest('hex') }];
  const tokens = Object.fromEntries(['dev', 'lead'].map(hashed));
  const here = workspace(shopConfig({ confirm: 'queue', approvers: ['lead'], tokens }));
  const { url, stop } = await startListening([CONSOLE, 'serve', '--http', '0'], {}, here.folder);
  onTestFinished(stop);
  const client = await connectHttp(url, 'dev');
  const as = (token, ...args) => here.run(['approvals', '--url', url, ...args], { env: { VERBPORT_TOKEN: token } });
  const waiting = [await callTool(client, 'execute', DELETE), await callTool(client, 'execute', DELETE)];

  expect(await as('dev')).toMatchObject({ status: 1, stderr: expect.stringContaining('not an approver') });
  const { stdout } = await as('lead');
  expect(stdout).toContain('  Command: node shop.cjs order delete');
  const [first, second] = stdout.match(/^\w+(?= {2}from dev on shop)/gm);
  expect((await as('lead', '--decline', first, '--reason', 'No.')).status).toBe(0);
  expect((await outcomeOf(client, waiting[0])).text).toContain('Their reason: No.');
  expect(await as('lead', '--approve', first)).toMatchObject({ status: 1, stderr: expect.stringContaining('already') });

  const { grant } = JSON.parse((await as('lead', '--approve', second, '--calls', '5', '--json')).stdout);
  expect((await outcomeOf(client, waiting[1])).status).toBe('ok');
  expect((await callTool(client, 'execute', DELETE)).status).toBe('ok');
  expect((await as('lead', '--revoke', grant.id)).status).toBe(0);
  expect((await callTool(client, 'execute', DELETE)).code).toBe('awaiting_approval');
  await client.close();
});

test.skipIf(!HAS_TERMINAL)('lets only a person at a terminal approve a call of a stdio server', async () => {
  const here = workspace(shopConfig());
  expect(await here.run(['approvals'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('No stdio server'),
  });
  const client = await here.connect(['--confirm', 'queue']);
  const waiting = await callTool(client, 'execute', DELETE);
  const [{ id }] = JSON.parse((await here.run(['approvals', '--json'])).stdout).pending;
  expect((await here.run(['approvals', '--approve', id])).status).toBe(2);
  expect((await here.run(['approvals', '--open'], { env: { BROWSER: 'true' } })).stderr).toMatch(/go to \S+\.html\n$/);
  expect(here.read('ran.log')).toBe('');

  const { stdout } = await runInTerminal(here, ['approvals'], { cue: 'Decline', keys: '\x1b[B\r' });
  expect(stdout).toContain(`Approved ${id}.`);
  expect([(await outcomeOf(client, waiting)).status, here.read('ran.log')]).toEqual(['ok', 'delete\n']);
});

test('a stdio server loads no page, login, store or telemetry unless its settings ask', async () => {
  const here = workspace(shopConfig());
  const marks = ['Agent approvals', 'openid-configuration', 'ECDH-ES', 'SMEMBERS', 'verbport.calls', 'OTEL_BSP_'];
  const marksLoadedBy = async (...args) => {
    const coverage = scratchFolder();
    await here.run(['serve', ...args], { env: { NODE_V8_COVERAGE: coverage } });
    const scripts = readdirSync(coverage).flatMap((name) => JSON.parse(readFileSync(join(coverage, name))).result);
    const own = scripts.filter(({ url }) => url.startsWith(pathToFileURL(dirname(CONSOLE)).href));
    return marks.filter((mark) => own.some(({ url }) => readFileSync(new URL(url), 'utf8').includes(mark)));
  };
  expect(await marksLoadedBy()).toEqual([]);
  expect(await marksLoadedBy('--confirm', 'queue')).toEqual(['Agent approvals']);
});
