import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '@verbport/test-kit';
import { expect, test } from 'vitest';
import { startExample } from '../testing/start-example.js';

test('answers from sample data on a first run, and writes nothing until a change', async () => {
  const { output, file } = startExample('books');
  expect(JSON.parse(await output('profile', 'current'))).toEqual({
    active_profile: 'Demo Studio',
    readiness: 'ready',
    next_action: null,
    facts: { tax_id_present: true, currency: 'EUR' },
  });
  expect(await output('overview')).toContain('unpaid: 3424.91\noverdue: 2965.11\nspent: 1001.29');
  expect((await output('report', 'overdue')).match(/INV-\d/g)).toEqual(['INV-2']);
  expect(existsSync(file)).toBe(false);
  await output('invoice', 'pay', 'INV-2');
  expect(JSON.parse(readFileSync(file, 'utf8')).version).toBe(1);
  expect(await output('client', 'show', 'Harbour Bikes')).toContain('owes: 0.00');
});

test('takes a new business from no tax id to exact reports, apart from the other profile', async () => {
  const { output } = startExample('books');
  await output('profile', 'create', 'Café', '--currency', 'MXN');
  await output('profile', 'use', 'Café');
  await output('client', 'add', 'A & B');
  expect(JSON.parse(await output('profile', 'current'))).toMatchObject({ readiness: 'incomplete' });
  await expect(output('invoice', 'create', 'A & B', '1')).rejects.toThrow('needs your tax id');
  await output('profile', 'update', '--tax-id', 'X1');
  expect(await output('invoice', 'create', 'A & B', '90071992547409.93', '--tax-rate=0', '--date=2024-02-01')).toBe(
    'Issued INV-1 to "A & B" for 90071992547409.93 MXN, due 2024-03-02.\n',
  );
  await output('invoice', 'void', 'INV-1');
  await output('invoice', 'create', 'A & B', '0.05', '--tax-rate=10');
  await output('expense', 'add', '0.1', 'Gum');
  expect(await output('report', 'tax')).toBe('taxable: 0.05\ntax: 0.01\ncurrency: MXN\n');
  expect(await output('report', 'profit')).toContain('profit: -0.05');
  expect((await output('invoice', 'list', '--to=2024-02-01')).match(/INV-\d/g)).toEqual(['INV-1']);
  await output('profile', 'delete', 'Demo Studio');
  expect(await output('profile', 'list')).toBe('label  currency  active\nCafé   MXN       true\n');
});

test('loses no change when several are made at once, and never reuses an id', async () => {
  const { output } = startExample('books');
  await output('expense', 'delete', 'EXP-3');
  await Promise.all(['a', 'b', 'c', 'd', 'e'].map((name) => output('expense', 'add', '1', name, '--tag', 'x')));
  const ids = (await output('expense', 'list', '--tag', 'x')).match(/EXP-\d/g);
  expect(ids).toEqual(['EXP-4', 'EXP-5', 'EXP-6', 'EXP-7', 'EXP-8']);
});

test('imports all of a list from stdin, or none of it', async () => {
  const { run, output } = startExample('books');
  const good = { date: '2020-01-01', amount: '2.5', description: 'Paper', category: 'office' };
  const refused = await run(['expense', 'import'], JSON.stringify([good, { ...good, amount: 2.5 }]));
  expect(refused).toMatchObject({ status: 1, stderr: expect.stringContaining('stdin.1.amount') });
  await run(['expense', 'import'], JSON.stringify([good]));
  expect(await output('report', 'spending', '--to', '2020-12-31')).toMatch(/office +2\.50/);
});

test.each([
  [['expense', 'add', '1.005', 'x'], 'at most two decimals'],
  [['expense', 'add', '1', 'x', '--date', '2025-02-30'], 'a real date'],
  [['invoice', 'show', 'INV-9'], 'See "books invoice list"'],
  [['invoice', 'void', 'INV-1'], 'INV-1 is paid'],
  [['client', 'remove', 'Corner Bakery'], 'has invoices'],
  [['profile', 'delete', 'Demo Studio'], 'is active'],
])('refuses %j with a reason, and saves nothing', async (args, reason) => {
  const { run, file } = startExample('books');
  expect(await run(args)).toEqual({ status: 1, stdout: '', stderr: expect.stringContaining(reason) });
  expect(existsSync(file)).toBe(false);
});

test.each(['{"version": 1, "act', '{"version": 2}'])('leaves the unreadable file %s as it is', async (content) => {
  const file = join(scratchFolder({ 'mine.json': content }), 'mine.json');
  await expect(startExample('books', { BOOKS_FILE: file }).output('client', 'add', 'A')).rejects.toThrow(file);
  expect(readFileSync(file, 'utf8')).toBe(content);
});
