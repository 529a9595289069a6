import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createTokenReader } from './token-reader.js';

test('visits every part, also when two of them share a hash', () => {
  const read = createTokenReader((part) => part);
  // "Ab" and "BA" have the same hash.
  const text = fc.string({ unit: fc.constantFrom('Ab', 'BA', ' ', '\n', '-', 'é') });
  const property = fc.property(text, (one) => {
    const parts: string[] = [];
    read(one, (part) => parts.push(part));
    expect(parts).toEqual(one.match(/[^\s-]+/g) ?? []);
  });
  fc.assert(property, { seed: 1 });
});
