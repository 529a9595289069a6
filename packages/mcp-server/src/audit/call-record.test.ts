import { statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { sha256 } from '../crypto.js';
import { readLines, shopService } from '../testing/shop.js';

async function recordOf(tool, input) {
  const { service, folder } = shopService({ audit: 'audit.jsonl', deny: ['shop import'] });
  await service.connect().callTool(tool, input);
  const file = join(folder, 'audit.jsonl');
  const [record, ...more] = readLines(file);
  expect(more).toEqual([]);
  return { record, bytes: statSync(file).size };
}

it.each([
  ['execute', { command: 'login --password hunter2', stray: 1 }, 'login …'],
  ['execute', { command: 'login hunter2' }, 'login …'],
  ['execute', { command: 'PASSWORD=hunter2 login', stray: 1 }, '…'],
  ['execute', { command: 'https://me:hunter2@example.com', stray: 1 }, '…'],
  ['execute', { command: 'order add', item: 'hunter2' }, 'shop order add'],
  ['execute_read', { arguments: { password: 'hunter2' } }, 'execute_read'],
  ['execute', { command: ['login', 'hunter2'] }, 'execute'],
  ['login hunter2', {}, 'login …'],
])('records a call that was never parsed, and none of its values: %s %j', async (tool, input, verb) => {
  const { record } = await recordOf(tool, input);
  expect(record).toMatchObject({ verb, status: 'refused' });
  expect(JSON.stringify(record)).not.toContain('hunter2');
});

it('cuts a long value, and gives the hash of the whole', async () => {
  const file = 'x'.repeat(1_900_000);
  const { record } = await recordOf('shop_import', { file });
  expect(record.input.file).toBe(`${'x'.repeat(200)}… (1900000 characters, sha256 ${sha256(file)})`);
});

it.each([
  ['a long list', { file: Array(40_000).fill('0123456789') }],
  ['many keys', Object.fromEntries(Array.from({ length: 2000 }, (_, n) => [`key_${n}`, 1]))],
  ['a long key', { ['k'.repeat(100_000)]: 1 }],
])('keeps the line short for %s', async (_what, input) => {
  const { record, bytes } = await recordOf('shop_import', input);
  expect(JSON.stringify(record.input)).toMatch(/sha256 [0-9a-f]{64}/);
  expect(bytes).toBeLessThan(20_000);
});
