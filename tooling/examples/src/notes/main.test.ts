import { expect, test } from 'vitest';
import { startExample } from '../testing/start-example.js';

test('adds, lists, edits and removes notes', async () => {
  const { output } = startExample('notes');
  expect(await output('list')).toBe('No notes.\n');
  await output('add', '1.10', '--tag', 'a', 'b');
  await output('add', 'Call the bank', '--pin');
  expect(await output('ls')).toBe('2* Call the bank\n1 1.10 #a #b\n');
  await output('edit', '1', 'Two\nlines');
  expect(await output('show', '1')).toBe('Two\nlines\n');
  expect(await output('list', '--containing', 'BANK')).toBe('2* Call the bank\n');
  await output('remove', '2');
  expect(await output('list')).toBe('1 Two #a #b\n');
});

test.each([
  [['show', '7'], 'error: There is no note with that id. See "notes list".\n'],
  [['list', '--nope'], 'error: Unknown argument: nope\n'],
])('fails on %j with one line', async (args, stderr) => {
  expect(await startExample('notes').run(args)).toEqual({ status: 1, stdout: '', stderr });
});
