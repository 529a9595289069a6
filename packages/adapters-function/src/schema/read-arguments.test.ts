import { toJsonSchema } from '@verbport/schema-core';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import * as mini from 'zod/mini';
import { z as z3 } from 'zod/v3';
import type { Declaration } from '../declaration.js';
import { call, echo, propertiesOf, verbOf } from '../testing/call.js';

type Declared = Declaration['arguments'];

describe.each<[string, Declared]>([
  [
    'zod 4',
    z.object({
      target: z.object({ x: z.number() }),
      maxSpeed: z.int().min(1).default(2),
      mode: z.enum(['fast', 'slow']).nullish(),
      tags: z.array(z.string()).optional(),
      labels: z.record(z.string(), z.string()).optional(),
    }),
  ],
  [
    'zod 3',
    z3.object({
      target: z3.object({ x: z3.number() }).refine(() => true),
      maxSpeed: z3.number().int().min(1).default(2),
      mode: z3.enum(['fast', 'slow']).nullish(),
      tags: z3.array(z3.string()).optional(),
      labels: z3.record(z3.string()).optional(),
    }),
  ],
  [
    'zod/mini',
    mini.object({
      target: mini.object({ x: mini.number() }),
      maxSpeed: mini._default(mini.int().check(mini.gte(1)), 2),
      mode: mini.nullish(mini.enum(['fast', 'slow'])),
      tags: mini.optional(mini.array(mini.string())),
      labels: mini.optional(mini.record(mini.string(), mini.string())),
    }),
  ],
  [
    'valibot',
    v.object({
      target: v.object({ x: v.number() }),
      maxSpeed: v.optional(v.pipe(v.number(), v.integer(), v.minValue(1)), 2),
      mode: v.nullish(v.picklist(['fast', 'slow'])),
      tags: v.optional(v.array(v.string())),
      labels: v.optional(v.record(v.string(), v.string())),
    }),
  ],
  [
    'JSON Schema',
    {
      type: 'object',
      properties: {
        target: { $ref: '#/$defs/point' },
        maxSpeed: { type: 'integer', minimum: 1, default: 2 },
        mode: { enum: ['fast', 'slow', null] },
        tags: { type: 'array', items: { type: 'string' } },
        labels: { type: 'object', additionalProperties: { type: 'string' } },
      },
      required: ['target'],
      $defs: { point: { type: 'object', properties: { x: { type: 'number' } }, required: ['x'] } },
    },
  ],
  [
    'a plain list',
    [
      { name: 'target', type: 'map', required: true, fields: [{ name: 'x', type: 'number', required: true }] },
      { name: 'maxSpeed', type: 'positive_integer', default: 2 },
      { name: 'mode', type: 'enum', choices: ['fast', 'slow'], nullable: true },
      { name: 'tags', type: 'list', of: 'string' },
      { name: 'labels', type: 'key_value_list', of: 'string' },
    ],
  ],
])('%s', (_kind, declared) => {
  test('gives the same flat schema', () => {
    expect(toJsonSchema(verbOf(echo(declared)))).toEqual({
      type: 'object',
      properties: {
        'target.x': { type: 'number' },
        max_speed: { type: 'integer', minimum: 1, default: 2 },
        mode: { type: ['string', 'null'], enum: ['fast', 'slow', null] },
        tags: { type: 'array', items: { type: 'string' } },
        labels: { type: 'object', additionalProperties: { type: 'string' } },
      },
      required: ['target.x'],
      additionalProperties: false,
    });
  });

  test('gives the handler its own shape, with defaults', async () => {
    const value = await call(echo(declared), { 'target.x': '1', mode: null, labels: '{"a.b":"c"}' });
    expect(value).toEqual({ target: { x: 1 }, maxSpeed: 2, mode: null, labels: { 'a.b': 'c' } });
  });
});

describe.each<[string, Declared]>([
  [
    'a discriminated union',
    z.discriminatedUnion('step', [
      z.object({ step: z.literal('add'), title: z.string() }),
      z.object({ step: z.enum(['drop', 'show']), id: z.int() }),
    ]),
  ],
  [
    'oneOf',
    {
      properties: { step: { enum: ['add', 'drop', 'show'] }, title: { type: 'string' }, id: { type: 'integer' } },
      required: ['step'],
      oneOf: [
        { properties: { step: { const: 'add' } }, required: ['title'] },
        { properties: { step: { enum: ['drop', 'show'] } }, required: ['id'] },
      ],
    },
  ],
  [
    'requiredFor',
    [
      { name: 'step', type: 'enum', choices: ['add', 'drop', 'show'], required: true },
      { name: 'title', type: 'string', requiredFor: { step: ['add'] } },
      { name: 'id', type: 'integer', requiredFor: { step: ['drop', 'show'] } },
    ],
  ],
])('actions declared by %s', (_kind, declared) => {
  test('are one flat object that says which needs what', () => {
    expect(toJsonSchema(verbOf(echo(declared)))).toMatchObject({
      required: ['step'],
      properties: {
        step: {
          enum: ['add', 'drop', 'show'],
          description: expect.stringMatching(/"add" needs title.*"show" needs id/),
        },
        title: { type: 'string' },
        id: { type: 'integer' },
      },
    });
  });

  test('are each held to their own needs', async () => {
    expect(await call(echo(declared), { step: 'add', title: 'a' })).toEqual({ step: 'add', title: 'a' });
    expect(await call(echo(declared), { step: 'show' })).toBe(
      'Missing required parameter "id", needed when "step" is "show".',
    );
  });
});

test('a field of another action is refused, where zod would drop it', async () => {
  const shape = z.discriminatedUnion('kind', [
    z.object({ kind: z.literal('dot'), size: z.number().default(1) }),
    z.object({ kind: z.literal('box'), size: z.object({ w: z.number() }) }),
  ]);
  const source = echo(z.object({ shape: shape.optional() }));
  expect(await call(source, {})).toEqual({});
  expect(await call(source, { shape: { kind: 'dot' } })).toEqual({ shape: { kind: 'dot', size: 1 } });
  expect(await call(source, { shape: { kind: 'box', size: { w: 2 } } })).toEqual({
    shape: { kind: 'box', size: { w: 2 } },
  });
  expect(await call(source, { 'shape.kind': 'dot', 'shape.size.w': 2 })).toContain(
    'is not taken when "shape.kind" is "dot"',
  );
  expect(await call(source, { 'shape.size': 2 })).toContain('Missing required parameter "shape.kind"');
});

test("the author's refinements and transforms run, and a fault names the flat parameter", async () => {
  const range = z.object({ fromDay: z.coerce.date(), to: z.string().transform(Number) });
  const source = echo(
    z.object({ range: range.refine(async ({ to }) => to > 0, { path: ['fromDay'], error: 'Too late' }) }),
  );
  const fromDay = '2020-01-02T00:00:00.000Z';
  expect(await call(source, { range: { fromDay, to: '5' } })).toEqual({ range: { fromDay, to: 5 } });
  expect(await call(source, { range: { fromDay, to: '0' } })).toBe('"range.from_day": Too late.');
});

test('all of a JSON Schema is enforced, beyond what parameters can say', async () => {
  const source = echo({ properties: { id: { type: 'string', pattern: '^a' }, constructor: { type: 'string' } } });
  expect(await call(source, { id: 'ab' })).toEqual({ id: 'ab' });
  expect(await call(source, { id: 'b' })).toMatch(/^"id": .*pattern/);
});

test('a recursive schema is advertised without references, and still validated', async () => {
  const tree: z.ZodType = z.object({ name: z.string(), children: z.array(z.lazy(() => tree)) });
  const source = echo(z.object({ tree }));
  expect(JSON.stringify(propertiesOf(source))).not.toContain('$ref');
  expect(await call(source, { tree: { name: 'a', children: [{ name: 'b' }] } })).toContain(
    '"tree.children" at 0.children',
  );
});

test('listed types keep their bounds and help, and an unknown type accepts anything', async () => {
  const source = echo([
    { name: 'skip', type: 'non_negative_integer', description: 'Rows to pass over.' },
    { name: 'when', type: 'duration' },
  ]);
  expect(propertiesOf(source)).toEqual({
    skip: { type: 'integer', minimum: 0, description: 'Rows to pass over.' },
    when: {},
  });
  expect(await call(source, { when: [{ a: null }] })).toEqual({ when: [{ a: null }] });
});

test('an explicit schema is what is advertised, and the validator still has its say', async () => {
  const source = echo(z.object({ id: z.any().refine((id) => id !== 'x') }), {
    schema: { properties: { id: { type: 'string' } } },
  });
  expect(propertiesOf(source)).toEqual({ id: { type: 'string' } });
  expect(await call(source, { id: 'x' })).toContain('"id"');
});

test.each<[unknown, string]>([
  [undefined, 'none are declared'],
  [z.string(), 'schema would be empty'],
  [z.record(z.string(), z.string()), 'schema would be empty'],
  [{ type: 'object' }, 'schema would be empty'],
  [{ id: z.string() }, 'Wrap them in one'],
  [{ '~standard': { vendor: 'other', validate: () => ({}) } }, 'cannot describe itself'],
  [{ properties: { a: { $ref: 'other.json' } } }, '"other.json", which is not in it'],
  [[{ name: 'a', requierd: true }], 'Did you mean "required"?'],
  [[{ name: 'a' }, { name: 'a' }], 'declared twice'],
  [[{ name: 'a', type: 'enum' }], 'has no "choices"'],
  [[{ name: 'a', requiredFor: { b: ['c'] } }], 'must list choices'],
  [[{ name: 'userId' }, { name: 'user_id' }], 'clash as "user_id"'],
  [[{ name: 'a.b' }, { name: 'a', fields: [{ name: 'b' }] }], 'clash as "a.b"'],
  ['id', 'must be a Standard Schema'],
])('arguments that cannot be served are a gap that says why (%#)', (declared, reason) => {
  expect(echo(declared as Declared).catalog).toMatchObject({
    verbs: [],
    gaps: [{ path: ['echo'], reason: expect.stringContaining(reason) }],
  });
});
