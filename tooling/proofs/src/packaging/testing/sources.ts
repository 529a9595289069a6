import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { openSource } from '@verbport/sources';

// A module needs the compiler and the host, which ship as files of their own.
writeFileSync('till.ts', 'export function total(price: number, count: number) { return price * count; }');
const source = await openSource({ module: 'till.ts' }, { cacheFolder: false });
const context = { signal: new AbortController().signal, write() {}, progress() {} };
const outcome = await source.execute({ verb: source.catalog.verbs[0], input: { price: 3, count: 4 } }, context);
await source.close?.();
assert.deepEqual(outcome, { status: 'ok', value: 12 });
