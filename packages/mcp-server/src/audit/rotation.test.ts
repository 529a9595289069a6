import { lstatSync, readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '@verbport/test-kit';
import { expect, it, onTestFinished, vi } from 'vitest';
import { readLines } from '../testing/shop.js';
import { createAuditLog } from './audit-log.js';
import { readAuditLog } from './read-audit-log.js';

const record = (call) => ({ version: 1, time: '', event: 'end', call, caller: 'ci', verb: 'x', status: 'ok' });

function appendThree(file) {
  const warnings = [];
  const log = createAuditLog(file, (message) => warnings.push(message), 1);
  expect(['1', '2', '3'].map((call) => log.append(record(call)))).toEqual([true, true, true]);
  return warnings;
}

async function callsIn(file, options) {
  const calls = [];
  for await (const { call, line } of readAuditLog(file, options)) calls.push(call ?? line);
  return calls;
}

it('goes on appending to a file that cannot be renamed, and warns once', () => {
  // With the stamp added, the name would be too long.
  const file = join(scratchFolder(), 'a'.repeat(250));
  expect(appendThree(file)).toEqual([expect.stringContaining('cannot be rotated')]);
  expect(readLines(file)).toHaveLength(3);
});

it('never moves a link', () => {
  const folder = scratchFolder({ real: '' });
  symlinkSync('real', join(folder, 'link'));
  expect(appendThree(join(folder, 'link'))).toEqual([expect.stringContaining('it is a link')]);
  expect(lstatSync(join(folder, 'link')).isSymbolicLink()).toBe(true);
  expect(readLines(join(folder, 'real'))).toHaveLength(3);
});

it('keeps rotated files in order when the clock steps back', async () => {
  onTestFinished(() => vi.useRealTimers());
  const file = join(scratchFolder(), 'log');
  const log = createAuditLog(file, () => {}, 1);
  for (const year of ['2033', '2032', '2031', '2030']) {
    vi.setSystemTime(year);
    log.append(record(year));
  }
  expect(await callsIn(file)).toEqual(['2033', '2032', '2031', '2030']);
  expect(await callsIn(file, { newestFirst: true })).toEqual(['2030', '2031', '2032', '2033']);
});

it('reads the same records from either end, across blocks', async () => {
  const calls = Array.from({ length: 12 }, (_, n) => 'é世'.repeat(n * 3001));
  const text = `${calls.map((call) => JSON.stringify(record(call))).join('\r\n')}\n{"version":1,"verb":"x"}\n`;
  const file = join(scratchFolder({ log: text }), 'log');
  expect(await callsIn(file)).toEqual([...calls, 13]);
  expect(await callsIn(file, { newestFirst: true })).toEqual([-1, ...calls.toReversed()]);
});

it('warns at the start when the file cannot be written, and leaves nothing behind when it can', () => {
  const folder = scratchFolder({ plain: '' });
  const warnings = [];
  createAuditLog(join(folder, 'logs/new/log'), (message) => warnings.push(message));
  expect([warnings, readdirSync(folder)]).toEqual([[], ['plain']]);
  createAuditLog(join(folder, 'plain/log'), (message) => warnings.push(message));
  expect(warnings).toEqual([expect.stringContaining('Cannot write the audit log')]);
});
