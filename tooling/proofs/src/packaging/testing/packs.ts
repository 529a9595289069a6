import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { shippedPacks } from '@verbport/packs';
import { packSchema } from '@verbport/packs/schema';

for (const { file } of shippedPacks()) assert.match(readFileSync(file, 'utf8'), /"effects"/);
assert(packSchema.safeParse({ version: 1, programs: ['shop'], effects: { read: ['shop list'] } }).success);
