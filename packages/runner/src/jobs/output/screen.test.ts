import fc from 'fast-check';
import { expect, test } from 'vitest';
import { RedrawnRows } from './screen.js';

function clean(chunks: Iterable<string>): string {
  const screen = new RedrawnRows();
  return [...chunks].map((chunk) => screen.write(chunk)).join('') + screen.end();
}

const CASES = [
  ['plain text', 'a\tb\n\n  c 😀', 'a\tb\n\n  c 😀'],
  ['colours', '\x1b[1;31mred\x1b[0m \x1b[38:2::1:2:3mrgb\x1b(B\x1b[m\n', 'red rgb\n'],
  ['a link and a title', '\x1b]0;title\x07\x1b]8;;https://example.com\x1b\\docs\x1b]8;;\x1b\\\n', 'docs\n'],
  ['a redrawn line', 'Downloading 10%\rDownloading 99%\rDone\nnext\n', 'Done\nnext\n'],
  ['a line that ends in a return', '10%\r100%\r', '100%'],
  ['CRLF', 'a\r\nb\r\r\n', 'a\r\nb\r\n'],
  ['a coloured CRLF', '+a\r\x1b[m\n\r\n', '+a\r\n\r\n'],
  ['an erased line', '\x1b[?25lworking\x1b[2K\x1b[1Gdone\x1b[?25h\nspin\r\x1b[K', 'done\n'],
  ['a spinner', 'wait |\b/\b-\bok\n', 'wait ok\n'],
  ['overstrike', 'N\bNA\bA _\bx\n', 'NA x\n'],
  ['a redrawn block', 'top\na 1\nb 1\n\x1b[2A\x1b[2Ka 2\n\x1b[2Kb 2\n', 'top\na 2\nb 2\n'],
  ['one row of a block', 'a 1\nb 1\n\x1b[2A\x1b[2K\ra 2\r\x1b[2Bend\n', 'a 2\nb 1\nend\n'],
  ['an erased block', 'top\nx\ny\n\x1b[2F\x1b[Jz\n', 'top\nz\n'],
  ['a cleared screen', 'first\n\x1b[2J\x1b[3J\x1b[Hsecond\n', 'first\nsecond\n'],
  ['a string that never ends', '\x1b]oops\nkept\n', 'oops\nkept\n'],
  ['a bell and separators', 'a\x07\0b\x1fc', 'a␀b\x1fc'],
] as const;

test.each(CASES)('%s comes out as plain text, whole or a character at a time', (_, written, expected) => {
  expect(clean([written])).toBe(expected);
  expect(clean(written)).toBe(expected);
});

test('where the chunks are cut makes no difference, and no escape gets through', () => {
  const pieces = [
    'ab',
    '😀',
    '\n',
    '\r',
    '\b',
    '\x1b[31m',
    '\x1b[K',
    '\x1b[2K',
    '\x1b[A',
    '\x1b[3G',
    '\x1b]0;t\x07',
    '\x1b7',
  ];
  const property = fc.property(fc.array(fc.constantFrom(...pieces), { maxLength: 30 }), (parts) => {
    const whole = clean([parts.join('')]);
    expect(clean(parts.join(''))).toBe(whole);
    expect(Buffer.from(whole).toString()).toBe(whole);
    expect(whole).not.toContain('\x1b');
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
});

test('a flood passes through unchanged', () => {
  const chunks = ['start', `${'line\n'.repeat(9000)}half`, 'x'.repeat(40_000), '\n'.repeat(40_000), 'end'];
  expect(clean(chunks)).toBe(chunks.join(''));
});

test('a line with no end is not held', () => {
  const screen = new RedrawnRows();
  const given = Array.from({ length: 1000 }, () => screen.write('x'.repeat(1000))).join('');
  expect(screen.unfinished.length).toBeLessThan(20_000);
  expect(given.length + screen.unfinished.length).toBe(1e6);
});
