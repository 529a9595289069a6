import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { readSignatures } from '@verbport/adapters-typescript';

writeFileSync('shop.ts', "/** Ship an order. */\nexport function ship(by: 'post' | 'courier'): void {}");
assert.match(JSON.stringify(await readSignatures('shop.ts')), /"post","courier"/);
