import { assertCoverage } from '@verbport/schema-core';
import { expect, test } from 'vitest';
import * as z from 'zod';
import { fromModule } from './from-module.js';
import type { Signature, Signatures } from './signature.js';
import { call } from './testing/call.js';

const handler = () => 'declared';
const bare: Signature = { description: '', schema: { properties: {} }, parameters: [] };
const serve = (exports: object, signatures: Signatures = {}) => fromModule(exports, { name: 'lib', signatures });
const names = (exports: object, signatures?: Signatures) =>
  serve(exports, signatures).catalog.verbs.map(({ path }) => path.join(' '));

test('declarations are found by shape: named, in a list, or in the default export', () => {
  const shared = { handler };
  expect(names({ moveTo: { handler }, tools: [{ name: 'a b', handler }], other: { size: 1 } })).toEqual([
    'move-to',
    'a b',
  ]);
  expect(names({ default: { shared, more: { handler } }, shared })).toEqual(['shared', 'more']);
  expect(names({ default: { handler }, handler })).toEqual(['']);
});

test('a declaration that is also in a list is served once, and one with no handler is a gap', () => {
  const shared = { handler };
  const { catalog } = serve({ shared, all: [shared], lost: { arguments: [], run: handler } });
  expect(catalog).toMatchObject({ verbs: [{ path: ['shared'] }], gaps: [{ path: ['lost'] }] });
});

test('a declaration wins over a plain function of the same name', async () => {
  const source = serve({ moveTo: () => 'plain', explicit: { name: 'move-to', handler } }, { moveTo: bare });
  expect([source.catalog.gaps, await call(source, {})]).toEqual([[], 'declared']);
});

test('a function with no signature is a gap, while a class or a hidden function is passed over', () => {
  const source = serve(
    { a: () => 1, b: () => 1, c: () => 1, D: class {} },
    { b: { gap: 'why' }, c: { isHidden: true } },
  );
  expect(source.catalog).toMatchObject({ verbs: [], gaps: [{ path: ['a'] }, { path: ['b'], reason: 'why' }] });
});

test('a method of the default export keeps its object', async () => {
  const counter = {
    total: 4,
    read() {
      return this.total;
    },
  };
  expect(await call(serve({ default: counter }, { read: bare }), {})).toBe(4);
});

const fields = z.object({ id: z.string() });

test.each([
  [{ args: fields, handler }, 'Did you mean "arguments"?'],
  [{ inputSchema: fields, execute: handler }, 'Did you mean "arguments"?'],
  [{ description: 'A.', run: handler }, 'Did you mean "handler"?'],
  [[{ name: 'a', arguments: fields, execute: handler }], 'Did you mean "handler"?'],
  [{ readOnly: true, handler }, 'Did you mean "effect"?'],
  [{ arguments: [{ name: 'a', enum: ['x'] }], handler }, 'Did you mean "choices"?'],
  [{ arguments: { id: 'string' }, handler }, 'List them, as [{ name: "id"'],
  [{ arguments: fields, schema: fields, handler }, 'Keep one of the two'],
])("a declaration in another library's words says what to write (%#)", (tool, advice) => {
  expect(serve({ tool }).catalog).toMatchObject({ verbs: [], gaps: [{ reason: expect.stringContaining(advice) }] });
});

test('a Standard Schema under "schema" is the arguments, and exported data is no attempt at a declaration', async () => {
  const source = serve({ tool: { schema: fields, handler: (input: object) => input }, fields, job: { run: handler } });
  expect([source.catalog.gaps, await call(source, { id: 7 })]).toEqual([
    [expect.objectContaining({ path: ['job'], skipped: true })],
    { id: '7' },
  ]);
});

test('the methods of a class or of an object are a gap, which does not stop the rest from being served', () => {
  class Till {
    open() {}
  }
  class Jammed extends Error {
    explain() {}
  }
  const exports = { Till, till: new Till(), stock: { count: () => 1 }, Jammed, limits: { most: 3 }, seen: new Map() };
  const { catalog } = fromModule(exports, { name: 'shop' });
  expect(catalog.gaps.map(({ reason }) => /"\w+", such as \w+/.exec(reason)?.[0])).toEqual([
    '"Till", such as open',
    '"till", such as open',
    '"stock", such as count',
  ]);
  expect(() => assertCoverage(catalog)).not.toThrow();
});
