import { readdirSync, readFileSync } from 'node:fs';
import { parse } from 'jsonc-parser';
import { expect, test } from 'vitest';
import { packSchema } from './schema.js';
import { shippedPacks } from './shipped.js';

test('every file is listed, and no program has two packs', () => {
  const packs = shippedPacks();
  const programs = packs.flatMap((pack) => pack.programs);
  expect(packs.map(({ name }) => `${name}.jsonc`).sort()).toEqual(readdirSync('data').sort());
  expect(new Set(programs).size).toBe(programs.length);
});

test.each(shippedPacks())('$name fits the format, and has an effect for each of its programs', ({ file, programs }) => {
  const pack = packSchema.parse(parse(readFileSync(file, 'utf8')));
  expect([...pack.programs, ...Object.keys(pack.otherNames ?? {})]).toEqual(programs);
  const selectors = Object.values(pack.effects).flat();
  const verbs = selectors.flatMap((selector) => (typeof selector === 'string' ? selector : selector.verb));
  expect(new Set(verbs.map((verb) => verb.split(' ')[0]))).toEqual(new Set(pack.programs));
});
