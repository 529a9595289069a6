import { expect, test } from 'vitest';
import { parseJsonDocument } from './json-document.js';

test('comments and trailing commas change nothing', () => {
  const text = '// top\n{ "a": [1, "//", { "b": null, },], /* why */ "constructor": true, }';
  expect(parseJsonDocument(text, 'f').value).toEqual({ a: [1, '//', { b: null }], constructor: true });
});

test.each([
  ['{\n"a": 1\n"b": 2}', 'f:3: A comma is missing'],
  ['{\n"deny": [],\n"deny": []}', 'f:3: The key "deny" is a duplicate of the one on line 2'],
  ['{"a": [{\n"x": 1, "\\u0078": 2}]}', 'f:2: The key "x" is a duplicate'],
  ['{\n“a”: 1}', 'f:2: This has curly quotes'],
  ["{\n'a': 1}", 'f:2: This has single quotes'],
  ['{\na: 1}', 'f:2: "a" is not JSON'],
  ['{\n\u00a0"a": 1}', 'f:2: There is an invisible character (U+00A0)'],
  ['# note\n{}', 'f:1: A comment starts with "//"'],
  ['{\n"cwd": "C:\\Users"}', 'f:2: This string has a lone backslash'],
  ['{\n"a": [1]\n', 'f:3: A closing "}" is missing'],
  ['{}\n}', 'f:2: There is more text'],
  ['{"__proto__": {}}', 'f:1: "__proto__" cannot be a key'],
  ['['.repeat(200), 'f:1: Values are nested more than 100 deep'],
  [' \n', 'f:1: The file is empty'],
])('the mistake in %j is named, with its line', (text, message) => {
  expect(() => parseJsonDocument(text, 'f')).toThrow(message);
});

test('a value is placed on its line, and an absent one on the line of its parent', () => {
  const { placeOf } = parseJsonDocument('{\n"a": {\n"b": [\n1,\n{\n"c": 2}]}}', 'f');
  expect(placeOf(['a', 'b', 0])).toBe('f:4');
  expect(placeOf(['a', 'b', 1, 'c'])).toBe('f:6');
  expect(placeOf(['a', 'absent'])).toBe('f:2');
});
