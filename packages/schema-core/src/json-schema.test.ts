import { Ajv2020 } from 'ajv/dist/2020.js';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { Json, Parameter, Shape, Verb } from './catalog.js';
import { parseInput } from './input/parse-input.js';
import { toJsonSchema } from './json-schema.js';

const verbOf = (...parameters: Parameter[]): Verb => ({ path: [], summary: '', parameters });

test('a schema is one closed object, with positionals first and defaults shown', () => {
  const schema = toJsonSchema(
    verbOf(
      { name: 'target.x', type: 'number', exclusiveMinimum: 0, default: 1, help: 'Metres.' },
      { name: 'mode', type: 'string', choices: ['a'], nullable: true },
      { name: 'files', type: 'string', kind: 'positional', multiple: true, required: true },
    ),
  );
  expect(Object.keys(schema.properties)).toEqual(['files', 'target.x', 'mode']);
  expect(schema).toEqual({
    type: 'object',
    properties: {
      files: { type: 'array', items: { type: 'string' }, minItems: 1 },
      'target.x': { type: 'number', exclusiveMinimum: 0, description: 'Metres.', default: 1 },
      mode: { type: ['string', 'null'], enum: ['a', null] },
    },
    required: ['files'],
    additionalProperties: false,
  });
});

test('every list has items, and a tuple of one type needs nothing more', () => {
  const [number, string]: Shape[] = [{ type: 'number' }, { type: 'string' }] as const;
  const tuple = (...shapes: Shape[]) =>
    toJsonSchema(verbOf({ name: 'a', type: 'any', multiple: true, tuple: shapes, maxItems: 2 })).properties.a;
  expect(tuple(number as Shape, number as Shape)).toEqual({ type: 'array', items: number, maxItems: 2 });
  expect(tuple(number as Shape, string as Shape)).toMatchObject({
    prefixItems: [number, string],
    items: { anyOf: [number, string] },
  });
});

// Shapes and values draw on the same few atoms, so that a fair share of the values fit.
const small = fc.integer({ min: 0, max: 2 });
const partly = <Fields extends object>(
  type: Shape['type'],
  fields: { [Key in keyof Fields]: fc.Arbitrary<Fields[Key]> },
) => fc.record(fields, { requiredKeys: [] }).map((rest): Shape => ({ type, ...rest }));

const isOpen = ({ type, choices, anyOf }: Shape) => type === 'any' && !choices && !anyOf;

const { shape } = fc.letrec<{ shape: Shape; single: Shape }>((tie) => ({
  single: fc.oneof(
    { maxDepth: 2 },
    fc.oneof(
      partly('string', { minLength: small, maxLength: small, choices: fc.constant(['a', '', '1']) }),
      partly('integer', { minimum: small, exclusiveMaximum: small }),
      partly('number', { exclusiveMinimum: small, maximum: small }),
      partly('boolean', {}),
      partly('any', { choices: fc.constant([1, 'a', { a: 1 }]) }),
    ),
    partly('object', {
      values: tie('shape'),
      fields: fc.tuple(tie('shape'), fc.boolean()).map(([field, required]) => [{ ...field, name: 'a', required }]),
    }),
    fc.tuple(tie('shape'), tie('shape')).map((anyOf): Shape => ({ type: 'any', anyOf })),
  ),
  shape: fc
    .tuple(
      tie('single'),
      fc.oneof(
        { maxDepth: 1 },
        { weight: 3, arbitrary: fc.constant({}) },
        fc.record(
          {
            multiple: fc.constant(true),
            minItems: small,
            maxItems: small,
            element: tie('shape'),
            tuple: fc.tuple(tie('shape')),
          },
          { requiredKeys: ['multiple'] },
        ),
      ),
      fc.boolean(),
    )
    // The schema of `any` cannot say that null means "absent".
    .map(([single, list, nullable]) => ({ ...single, ...list, nullable: nullable || isOpen(single) })),
}));

const parameter = fc
  .tuple(
    shape,
    fc.record(
      { required: fc.boolean(), kind: fc.constant('option'), takes: fc.constant('optional') },
      { requiredKeys: [] },
    ),
  )
  .map(
    ([own, rest]) =>
      ({ ...own, ...(own.anyOf || own.type === 'any' ? { required: rest.required } : rest), name: 'a' }) as Parameter,
  );

const atoms: Json[] = [null, true, false, 0, 1, 2, 1.5, '', 'a', '1', 'true', '😀😀', '[1]', '{"a":1}'];
const wrap = (values: Json[]): Json[] => values.flatMap((value) => [[value], [value, 1], { a: value }, { b: value }]);
const values: Json[] = [...atoms, [], {}, ...wrap([...atoms, [], {}]), ...wrap(wrap([null, 1, 'a']))];

test('what the schema accepts parseInput accepts unchanged, and what parseInput gives fits the schema', () => {
  const ajv = new Ajv2020({ strict: false });
  let [accepted, forgiven] = [0, 0];
  const agree = (one: Parameter) => {
    const verb = verbOf(one);
    const fits = ajv.compile(toJsonSchema(verb));
    for (const input of [{}, ...values.map((a) => ({ a }))]) {
      const parsed = parseInput(verb, input);
      if (fits(input)) expect(parsed).toEqual({ ok: true, input });
      else if (parsed.ok) expect(fits(parsed.input), JSON.stringify(input)).toBe(true);
      if (parsed.ok) fits(input) ? accepted++ : forgiven++;
    }
  };
  fc.assert(fc.property(parameter, agree), { seed: 1, numRuns: 300 });
  expect(Math.min(accepted, forgiven)).toBeGreaterThan(1000);
});
