import { type Json, type JsonObject, parseInput } from '@verbport/schema-core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { z } from 'zod';
import type { Argument } from '../declaration.js';
import { call, echo, verbOf } from '../testing/call.js';
import { flatName } from './names.js';

/** A declaration, one value of it, and that value as a client might spell it. */
interface Sample {
  readonly argument: Argument;
  readonly value: Json | undefined;
  readonly spell: (prefix: string) => [string, Json][];
}

const name = fc.constantFrom(
  'a',
  'X',
  'maxSpeed',
  'dry-run',
  '_id',
  'b.c',
  'größe',
  '名前',
  'constructor',
  'toString',
  '$',
);
const key = fc.constantFrom('a', 'a.b', 'maxSpeed', '');
const leaves: [Omit<Argument, 'name'>, fc.Arbitrary<Json>][] = [
  [{ type: 'string' }, fc.string()],
  [{ type: 'number' }, fc.integer().map((whole) => whole / 4)],
  [{ type: 'boolean', nullable: true }, fc.option(fc.boolean())],
  [{ type: 'list', of: 'string' }, fc.array(fc.string(), { maxLength: 2 })],
  [{ type: 'map' }, fc.dictionary(key, fc.dictionary(key, fc.integer()))],
];

const leaf = fc.oneof(
  ...leaves.map(([type, values]) =>
    fc
      .tuple(name, fc.boolean(), fc.option(values, { nil: undefined }), values)
      .map(([own, required, maybe, surely]): Sample => {
        const value = required ? surely : maybe;
        return {
          argument: { name: own, required, ...type },
          value,
          spell: (prefix) => (value === undefined ? [] : [[prefix + own, value]]),
        };
      }),
  ),
);

const objectOf = (members: Sample[]): JsonObject =>
  Object.fromEntries(members.flatMap(({ argument, value }) => (value === undefined ? [] : [[argument.name, value]])));

const { members } = fc.letrec<{ members: Sample[]; group: Sample }>((tie) => ({
  members: fc.uniqueArray(fc.oneof({ maxDepth: 3 }, leaf, tie('group')), {
    minLength: 1,
    maxLength: 3,
    selector: ({ argument }) => argument.name,
  }),
  group: fc.tuple(name, tie('members'), fc.boolean(), fc.nat(3)).map(([own, inner, required, nestedCount]): Sample => {
    const isSent = inner.some(({ spell }) => spell('').length > 0);
    const nested = inner.slice(0, nestedCount).flatMap(({ spell }) => spell(''));
    return {
      argument: { name: own, required, fields: inner.map(({ argument }) => argument) },
      value: required || isSent ? objectOf(inner) : undefined,
      spell: (prefix) => [
        ...(nested.length > 0 ? [[prefix + own, Object.fromEntries(nested)] as [string, Json]] : []),
        ...inner.slice(nestedCount).flatMap(({ spell }) => spell(`${prefix}${own}.`)),
      ],
    };
  }),
}));

function flatten(declared: readonly Argument[], value: JsonObject, above: string[] = []): [string, unknown][] {
  return declared.flatMap(({ name: own, fields }): [string, unknown][] => {
    if (!Object.hasOwn(value, own)) return [];
    return fields
      ? flatten(fields, value[own] as JsonObject, [...above, own])
      : [[flatName([...above, own]), value[own]]];
  });
}

test('nested, dotted and mixed input flatten to the same, and rebuilding gives the original back', async () => {
  const inverse = async (samples: Sample[]) => {
    const declared = samples.map(({ argument }) => argument);
    const source = echo(declared);
    const original = objectOf(samples);
    const flat = Object.fromEntries(flatten(declared, original));
    const mixed = Object.fromEntries(samples.flatMap(({ spell }) => spell('')));
    for (const input of [original, flat, mixed]) {
      expect(parseInput(verbOf(source), input)).toEqual({ ok: true, input: flat });
    }
    expect(JSON.parse(JSON.stringify(await call(source, flat)))).toEqual(JSON.parse(JSON.stringify(original)));
  };
  await fc.assert(fc.asyncProperty(members, inverse), { seed: 1, numRuns: 500 });
});

test('a field may be called __proto__ and still reach no prototype', async () => {
  const source = echo([{ name: '__proto__', fields: [{ name: 'polluted', type: 'integer' }] }]);
  expect(JSON.stringify(await call(source, { 'proto.polluted': 1 }))).toBe('{"__proto__":{"polluted":1}}');
  expect({}).not.toHaveProperty('polluted');
});

test('null and absent stay apart for a group', async () => {
  const point = z.object({ x: z.number() });
  const source = echo(z.object({ from: point.nullable(), to: point.nullish() }));
  expect(await call(source, {})).toEqual({ from: null });
  expect(await call(source, { from: null, to: null })).toEqual({ from: null, to: null });
  expect(await call(source, { from: { x: 1 }, 'to.x': 2 })).toEqual({ from: { x: 1 }, to: { x: 2 } });
});

test('an open object keeps its undeclared keys beside its flat fields', async () => {
  const source = echo(z.object({ env: z.looseObject({ homeDir: z.string() }) }));
  expect(verbOf(source).parameters.map((parameter) => parameter.name)).toEqual(['env.home_dir', 'env']);
  expect(await call(source, { env: { homeDir: '/', 'a.b': 1 } })).toEqual({ env: { homeDir: '/', 'a.b': 1 } });
});

test('defaults reach into lists and sent groups, and no call sees what another did to one', async () => {
  const fields = [{ name: 'tags', type: 'list', default: [] }, { name: 'id' }];
  const handler = (input: { rows: { tags: string[] }[] }) => input.rows[0]?.tags.push('seen') && input;
  const source = echo(
    [
      { name: 'rows', type: 'list', fields },
      { name: 'unsent', fields },
    ],
    { handler },
  );
  await call(source, { rows: [{}] });
  expect(await call(source, { rows: [{}] })).toEqual({ rows: [{ tags: ['seen'] }] });
});
