import { readdirSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { openSource } from '@verbport/sources';
import { createSurface } from '@verbport/surface-policy';
import { scratchFolder } from '@verbport/test-kit';
import { expect, test } from 'vitest';
import { SHOP } from './testing/console.js';

test("a start needs only the head of a cached catalog, and none of a verb's details", async () => {
  const options = { folder: scratchFolder({ 'shop.cjs': SHOP }), cacheFolder: scratchFolder() };
  const open = () => openSource({ command: ['node', 'shop.cjs'], env: { HOME: options.folder } }, options);
  await open();
  const { catalog } = await open();
  truncateSync(join(options.cacheFolder, readdirSync(options.cacheFolder)[0]));

  const surface = createSurface(catalog, { effects: { read: ['shop order list'] } });
  expect([surface.hasReadVerb(), surface.advertised()]).toEqual([true, []]);
  expect(() => catalog.verbs[0].parameters).toThrow('is damaged');
});
