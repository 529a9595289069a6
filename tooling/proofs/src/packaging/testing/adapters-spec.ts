import assert from 'node:assert/strict';
import { createRequire } from 'node:module';
import { catalogJsonSchema, fromFigSpec, parseCatalog } from '@verbport/adapters-spec';

const catalog = await fromFigSpec({ name: 'shop', subcommands: [{ name: 'ship', args: { name: 'order' } }] });
const parsed = parseCatalog(JSON.parse(JSON.stringify(catalog)));
assert.equal(parsed.ok && parsed.catalog.verbs[0].parameters[0].name, 'order');
assert.deepEqual(createRequire(import.meta.url)('@verbport/adapters-spec/catalog.schema.json'), catalogJsonSchema());
