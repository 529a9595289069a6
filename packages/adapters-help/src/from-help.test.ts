import { expect, test } from 'vitest';
import { argvOf, rootOf } from './testing/paper-program.js';

test('a program with no commands is one verb', async () => {
  const verb = await rootOf('Usage: shop [OPTION]... FILE\nCount stock.\n\n  -a, --aisle=NAME  only this aisle\n');
  expect(verb.summary).toBe('Count stock.');
  expect(argvOf(verb, { file: '-x', aisle: 'a b' })).toEqual(['--aisle=a b', '--', '-x']);
});
