import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { scratchFolder } from '@verbport/test-kit';
import { expect, it } from 'vitest';
import { sha256 } from '../crypto.js';
import { ADD, APPROVE, readLines } from '../testing/shop.js';
import { shopClient } from '../testing/wire.js';
import { readAuditLog } from './read-audit-log.js';

async function readAll(file) {
  const records = [];
  for await (const record of readAuditLog(file)) records.push(record);
  return records;
}

it('records reads, changes and refusals in a private file, with no secret and no stdin', async () => {
  const settings = {
    audit: 'logs/audit.jsonl',
    identity: () => 'Acme',
    personas: { clerk: {} },
    persona: 'clerk',
    deny: ['shop import'],
  };
  const { call, folder } = await shopClient(settings, { onForm: () => APPROVE });
  await call('shop_order_list');
  await call('execute', { command: 'order rm', arguments: { id: '7', token: 'sesame' }, stdin: 'private' });
  await call('shop_import', { file: 'x', pasword: 'sesame' });
  await call('execute', { command: 'nonsense --token=sesame', arguments: { token: 'sesame' } });
  await call('shop_fail');
  const file = join(folder, settings.audit);
  const change = {
    verb: 'shop order delete',
    identity: 'Acme',
    input: { id: '7', token: '***' },
    stdinSha256: sha256('private'),
    approvedBy: 'person',
  };
  expect(await readAll(file)).toMatchObject([
    { event: 'start', verb: 'shop order list', effect: 'read' },
    {
      version: 1,
      event: 'end',
      caller: 'local',
      persona: 'clerk',
      verb: 'shop order list',
      status: 'ok',
      durationMs: expect.any(Number),
    },
    { ...change, event: 'start', status: 'started' },
    { ...change, event: 'end', status: 'ok' },
    { verb: 'shop import', status: 'refused', code: 'denied', rule: 'deny: "shop import"' },
    { verb: 'nonsense …', code: 'unknown_command' },
    { event: 'start' },
    { status: 'failed', code: 'exit_code', exitCode: 3 },
  ]);
  expect(readFileSync(file, 'utf8')).not.toMatch(/sesame|private/);
  expect(statSync(file).mode & 0o777).toBe(0o600);
});

it('records a change before it starts, and its end when the server closes', async () => {
  const { call, folder, service } = await shopClient({ audit: 'audit.jsonl', answerWithinSeconds: 0.05 });
  const statuses = () => readLines(join(folder, 'audit.jsonl')).map(({ status }) => status);
  await call('shop_hold');
  expect(statuses()).toEqual(['started']);
  await service.close();
  expect(statuses()).toEqual(['started', 'unknown']);
});

it('starts no change that it cannot record, and recovers', async () => {
  const { call, folder, ran, warnings } = await shopClient({ audit: 'audit.jsonl' });
  mkdirSync(join(folder, 'audit.jsonl'));
  expect(await call('execute', ADD)).toMatchObject({ status: 'refused', code: 'audit_unavailable' });
  expect([ran(), warnings]).toEqual([[], [expect.stringContaining('Cannot write the audit log')]]);
  rmSync(join(folder, 'audit.jsonl'), { recursive: true });
  expect((await call('execute', ADD)).status).toBe('ok');
});

it('loses only the broken line after a crash in mid-line', async () => {
  const { call, folder } = await shopClient({ audit: 'audit.jsonl' });
  const file = join(folder, 'audit.jsonl');
  await call('shop_order_list');
  appendFileSync(file, '{"version":1,"ti');
  await call('shop_order_list');
  const read = [{ status: 'started' }, { status: 'ok' }];
  expect(await readAll(file)).toMatchObject([...read, { damaged: true, line: 3 }, ...read]);
});

it('loses nothing when two servers write and rotate at once', async () => {
  const folder = scratchFolder();
  const script = `
    import { createService } from ${JSON.stringify(new URL('../../dist/index.js', import.meta.url).href)};
    const catalog = { version: 1, name: 'app', verbs: [], gaps: [] };
    const settings = { audit: { file: 'audit.jsonl', maxBytes: 5000 } };
    const connection = createService({ sources: [{ catalog }], settings }).connect();
    for (let n = 0; n < 400; n++) await connection.callTool(process.pid + '-' + n);`;
  const start = () => spawn(process.execPath, ['--input-type=module', '-e', script], { cwd: folder, stdio: 'inherit' });
  await Promise.all([start(), start()].map((child) => once(child, 'exit')));
  const records = await readAll(join(folder, 'audit.jsonl'));
  expect([records.length, new Set(records.map(({ verb }) => verb)).size]).toEqual([800, 800]);
  expect(readdirSync(folder).length).toBeGreaterThan(10);
});

it('opens a log of version 1, whole', async () => {
  const file = fileURLToPath(new URL('../testing/audit-v1.jsonl', import.meta.url));
  expect(await readAll(file)).toEqual(readLines(file));
});

it('says to upgrade for a newer version', async () => {
  const file = join(scratchFolder({ log: '{"version":2,"verb":"x"}\n' }), 'log');
  await expect(readAll(file)).rejects.toThrow('Upgrade');
});
