import { join } from 'node:path';
import { scratchFolder } from '@verbport/test-kit';
import { expect, it } from 'vitest';
import { readTextFile } from './text-file.js';

const TEXT = '# Règles\nNo “guessing”.\n';
const utf16 = (text) => Buffer.from(text, 'utf16le');
const read = (bytes) => readTextFile(join(scratchFolder({ 'mes règles.md': bytes }), 'mes règles.md'));

it.each([
  ['a BOM', `\uFEFF${TEXT}`],
  ['CRLF', TEXT.replaceAll('\n', '\r\n')],
  ['UTF-16', utf16(`\uFEFF${TEXT}`)],
  ['big-endian UTF-16', utf16(`\uFEFF${TEXT}`).swap16()],
  ['UTF-16 and no BOM', utf16(TEXT)],
])('reads a file with %s as it reads a clean one', (_, bytes) => {
  expect(read(bytes)).toBe(TEXT);
});

it('gives the line of text in a legacy code page', () => {
  expect(() => read(Buffer.from('ok\nrègles', 'latin1'))).toThrow('line 2: this is not UTF-8 or UTF-16 text');
});
