import { publishedPackages } from '@verbport/test-kit';
import { describe, expect, test } from 'vitest';
import { listExports } from './list-exports.js';

const libraries = publishedPackages().filter(({ exports }) => exports);

test('only the console is published without a map of exports', () => {
  expect(publishedPackages().flatMap(({ name, exports }) => (exports ? [] : name))).toEqual(['verbport']);
});

describe.each(libraries.map((library) => [library.name, library] as const))('%s', (name, library) => {
  const offers = listExports(library);

  // A released line stays for ever. To add one: pnpm -C tooling/repo-checks test exports -u
  test('exports what it has promised, and no more', async () => {
    await expect(`${offers.join('\n')}\n`).toMatchFileSnapshot(`promised/${name.split('/')[1]}.txt`);
  });

  test('has at run time the values that it declares', async () => {
    const values = [];
    for (const [subpath, target] of Object.entries(library.exports ?? {})) {
      if (typeof target === 'string') continue;
      const specifier = name + subpath.slice(1);
      values.push(...Object.keys(await import(specifier)).map((key) => `${specifier} value ${key}`));
    }
    expect(values.sort()).toEqual(offers.filter((line) => line.includes(' value ')).sort());
  });
});
