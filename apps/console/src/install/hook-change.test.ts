import { expect, test } from 'vitest';
import { buildHook, planHook, planHookRemoval } from './hook-change.js';

const hookOf = (name: string, ...flags: string[]) =>
  buildHook(name, { command: '/node', args: ['/v/verbport.js', 'serve', ...flags] });
const add = (text: string, name = 'shop', ...flags: string[]) =>
  planHook({ path: 'f', text }, name, hookOf(name, ...flags));
const remove = (text: string, name = 'shop') => planHookRemoval({ path: 'f', text }, name);
const groupsIn = (text: string) => JSON.parse(text).hooks.PreToolUse;

test.each(['', '{}', '{ "model": "m" }', '{ "hooks": { "Stop": [] } }'])('%j gets its first hook', (text) => {
  const added = add(text).text;
  expect(groupsIn(added)).toEqual([{ matcher: 'Bash', hooks: [hookOf('shop')] }]);
  expect(add(added).action).toBe('none');
  expect(groupsIn(remove(added).text)).toEqual([]);
});

test.each([
  '{\n  "hooks": {\n    "PreToolUse": []\n  }\n}\n',
  '{\r\n\t"hooks": {\r\n\t\t"PreToolUse": [\r\n\t\t\t{ "hooks": [{ "command": "x" }] }\r\n\t\t]\r\n\t}\r\n}',
  '{"hooks":{"PreToolUse":[{"matcher":"Bash"}]},"big":12345678901234567890}',
])('%j is the same again once the hook is removed', (text) => {
  expect(remove(add(text).text).text).toBe(text);
});

test("each entry's hook is changed alone, and what a person added stays", () => {
  const theirs = { type: 'command', command: 'lint' };
  const hooks = [{ ...hookOf('shop'), timeout: 9 }, theirs];
  const both = add(JSON.stringify({ hooks: { PreToolUse: [{ matcher: 'Bash', hooks }] } }), 'git').text;
  const updated = add(both, 'shop', '--read-only').text;
  expect(groupsIn(updated)[0].hooks).toEqual([{ ...hookOf('shop', '--read-only'), timeout: 9 }, theirs]);
  expect(groupsIn(remove(updated).text).map((group) => group.hooks)).toEqual([[theirs], [hookOf('git')]]);
});

test.each(['[]', '{ "hooks": [] }', '{ "hooks": { "PreToolUse": {} } }'])('%j is refused', (text) => {
  expect(() => add(text)).toThrow('f: "hooks.PreToolUse" should be a list');
});
