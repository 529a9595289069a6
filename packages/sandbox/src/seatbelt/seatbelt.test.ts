import { expect, test } from 'vitest';
import { layoutOf } from '../layout/layout.js';
import { seatbeltProfile } from './seatbelt.js';

test('a deeper rule comes later, where it wins, and a path stays text', () => {
  const layout = layoutOf([
    { kind: 'read-only', path: '/a/"b\\' },
    { kind: 'writable', path: '/a' },
  ]);
  const lines = seatbeltProfile({ ...layout, unmountable: ['/a/new'], network: false }, '/scratch').split('\n');
  expect(lines.filter((line) => /^\(\w+ (file-write\*( \(subpath.*)?|network\*)\)$/.test(line))).toEqual([
    '(deny file-write*)',
    '(allow file-write* (subpath "/a"))',
    '(deny file-write* (subpath "/a/\\"b\\\\"))',
    '(deny file-write* (subpath "/a/new"))',
    '(allow file-write* (subpath "/scratch"))',
    '(deny network*)',
  ]);
});
