import { createHash } from 'node:crypto';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { Decoder } from './decoder.js';

const TEXT = 'héllo 世界 😀\n';
const NOISE = Buffer.concat(
  Array.from({ length: 100 }, (_, index) => createHash('sha256').update(`${index}`).digest()),
);

function decode(...chunks: Uint8Array[]): string {
  const decoder = new Decoder();
  return chunks.map((chunk) => decoder.write(chunk)).join('') + decoder.end();
}

test.each([
  ['UTF-8', Buffer.from(TEXT)],
  ['UTF-8 with a byte order mark', Buffer.from(`\ufeff${TEXT}`)],
  ['UTF-16LE', Buffer.from(`\ufeff${TEXT}`, 'utf16le')],
  ['UTF-16BE', Buffer.from(`\ufeff${TEXT}`, 'utf16le').swap16()],
])('%s is decoded, whole or a byte at a time', (_, bytes) => {
  expect(decode(bytes)).toBe(TEXT);
  expect(decode(...[...bytes].map((byte) => Uint8Array.of(byte)))).toBe(TEXT);
});

test('UTF-16 is recognised without its mark, and a list with NULs is not taken for it', () => {
  expect(decode(Buffer.from('Name\r\n', 'utf16le'))).toBe('Name\r\n');
  expect(decode(Buffer.from('a\0b\0c\0'))).toBe('a\0b\0c\0');
});

test('invalid bytes are marked, and the text around them is kept', () => {
  expect(decode(Buffer.from('caf\xe9 \xe0\xe8\xec\n\xe2\x82', 'latin1'))).toBe('caf� ���\n�');
});

test.each([
  ['noise', NOISE, ''],
  ['zeros', Buffer.alloc(500), ''],
  ['nothing but invalid bytes', Buffer.alloc(500, 0x80), ''],
  ['every byte', Buffer.from([...Array(256).keys()]), ''],
  ['a known format', gzipSync(TEXT), ', gzip data'],
])('%s is described, not dumped', (_, bytes, format) => {
  expect(decode(bytes, bytes.subarray(0, 2))).toMatch(
    new RegExp(`^\\[Binary data, not shown: ${bytes.length + 2} bytes${format}\\..*\\]\n$`),
  );
});

test('text before and after binary data is kept', () => {
  expect(decode(Buffer.from('before\n'), NOISE, Buffer.from('after\n'))).toMatch(
    /^before\n\[Binary.* 3200 bytes.*\nafter\n$/,
  );
});

test('lines that share a chunk with binary data are kept', () => {
  const chunk = Buffer.concat([
    Buffer.from('Content-Type: image/x\n\n'),
    NOISE,
    Buffer.from('\nSaved 3200 bytes in all\n'),
  ]);
  expect(decode(chunk)).toMatch(/^Content-Type: image\/x\n\n\[Binary.* 3201 bytes.*\nSaved 3200 bytes in all\n$/);
});
