import { expect, test } from 'vitest';
import { sourceName } from './source-name.js';

test.each([
  ['/usr/bin/shop --format json', 'shop'],
  ['shop node', 'shop'],
  ['node bin/shop.js', 'shop'],
  ['node --no-warnings --import loader shop.mts', 'shop'],
  ['npx -y @acme/shop@1.2.3', 'shop'],
  ['pnpm exec tsx shop.ts', 'shop'],
  ['env A=b python3.12 -m shop', 'shop'],
  ['pnpm', 'pnpm'],
  ['node', 'node'],
])('the source for "%s" is called %s', (command, name) => {
  expect(sourceName(command.split(' '))).toBe(name);
});

test('a name has no space or wildcard, since it starts every verb id', () => {
  expect(sourceName(['node', 'my café*.js'])).toBe('my-café');
});
