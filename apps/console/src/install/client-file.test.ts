import * as fs from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '@verbport/test-kit';
import { expect, test } from 'vitest';
import { readClientFile, writeClientFile } from './client-file.js';

const fileWith = (content: string | Uint8Array) => join(scratchFolder({ 'mcp.json': content }), 'mcp.json');
const rewrite = (path: string, text: string) => writeClientFile(readClientFile(path), text, 0o600);
const modeOf = (path: string) => fs.statSync(path).mode & 0o777;

test.each<[string, (text: string) => Buffer]>([
  ['UTF-8', (text) => Buffer.from(text)],
  ['UTF-8 with a BOM', (text) => Buffer.from(`\uFEFF${text}`)],
  ['UTF-16LE', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le')],
  ['UTF-16LE with no BOM', (text) => Buffer.from(text, 'utf16le')],
  ['UTF-16BE', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le').swap16()],
])('a file in %s stays so', (_, encode) => {
  const path = fileWith(encode('{"é": 1}\r\n'));
  expect(readClientFile(path).text).toBe('{"é": 1}\r\n');
  rewrite(path, '{"😀": 2}\r\n');
  expect(fs.readFileSync(path)).toEqual(encode('{"😀": 2}\r\n'));
});

test('a file in a legacy code page is refused, since writing it back would change it', () => {
  expect(() => readClientFile(fileWith(Buffer.from('{\n"é": 1}', 'latin1')))).toThrow('line 2');
});

test("each write keeps a backup of its own, with the file's mode, and leaves nothing else", () => {
  const path = fileWith('first');
  fs.chmodSync(path, 0o660);
  const backups = [rewrite(path, 'second'), rewrite(path, 'third')] as string[];
  expect([...backups, path].map((file) => fs.readFileSync(file, 'utf8'))).toEqual(['first', 'second', 'third']);
  expect([...backups, path].map(modeOf)).toEqual([0o660, 0o660, 0o660]);
  expect(fs.readdirSync(join(path, '..'))).toHaveLength(3);
});

test('a new file gets its folders and the mode that is asked for', () => {
  const path = join(scratchFolder(), 'a', 'b', 'mcp.json');
  expect(rewrite(path, '{}')).toBeUndefined();
  expect(modeOf(path)).toBe(0o600);
});

test.each(['real.json', 'not-yet.json'])('a link to %s stays a link', (target) => {
  const folder = scratchFolder({ 'dotfiles/real.json': 'old' });
  const link = join(folder, 'mcp.json');
  fs.symlinkSync(join('dotfiles', target), link);
  rewrite(link, 'new');
  expect(fs.lstatSync(link).isSymbolicLink()).toBe(true);
  expect(fs.readFileSync(join(folder, 'dotfiles', target), 'utf8')).toBe('new');
});

test('a file that is read-only, or that changed since it was read, is left alone', () => {
  const path = fileWith('first');
  const stale = readClientFile(path);
  fs.writeFileSync(path, "the client's");
  expect(() => writeClientFile(stale, 'ours')).toThrow('Another program changed');
  fs.chmodSync(path, 0o444);
  expect(() => rewrite(path, 'ours')).toThrow('read-only');
  expect(fs.readFileSync(path, 'utf8')).toBe("the client's");
  expect(fs.readdirSync(join(path, '..'))).toEqual(['mcp.json']);
});
