import { isRecord, type Json, ownField } from '@verbport/schema-core';

/** The keywords of a JSON Schema that are read here. */
export interface Keywords {
  readonly type?: string | readonly string[];
  readonly enum?: readonly Json[];
  readonly const?: Json;
  readonly properties?: Readonly<Record<string, Schema>>;
  readonly required?: readonly string[];
  readonly allOf?: readonly Schema[];
  readonly anyOf?: readonly Schema[];
  readonly oneOf?: readonly Schema[];
  readonly if?: Keywords;
  readonly then?: Schema;
  readonly else?: Schema;
  readonly [other: string]: unknown;
}

/** `true` accepts anything and `false` nothing. */
export type Schema = Keywords | boolean;

/** One alternative of a schema: it has at most one type, and no combinators. */
export interface Variant extends Keywords {
  readonly type?: string;
  readonly conditions?: readonly Keywords[];
}

const MOST_VARIANTS = 1000;

/** The alternatives that a schema allows. A condition on one field's value gives an alternative for each value. */
export function variantsOf(schema: Schema): Variant[] {
  return expand(schema).flatMap(splitOnConditions);
}

function expand(schema: Schema): Variant[] {
  if (!isRecord(schema)) return schema === false ? [] : [{}];
  const { type, const: only, allOf = [], anyOf, oneOf, if: test, then, else: otherwise, ...own } = schema as Keywords;
  const base = {
    ...own,
    ...(only !== undefined && { enum: [only] }),
    ...(test && { conditions: [{ if: test, then, else: otherwise }] }),
  };
  const types = type === undefined ? [] : [[type].flat().map((each): Variant => ({ type: each }))];
  const unions = [anyOf, oneOf].flatMap((members) => (members ? [members.flatMap(expand)] : []));
  return [...types, ...allOf.map(expand), ...unions].reduce(multiply, [base]);
}

function multiply(left: Variant[], right: Variant[]): Variant[] {
  if (left.length * right.length > MOST_VARIANTS) throw new Error('Its schema has too many alternatives to list.');
  return left.flatMap((a) => right.flatMap((b) => intersect(a, b)));
}

function intersect(a: Variant, b: Variant): Variant[] {
  const types = [...new Set([a.type, b.type].filter((type) => type !== undefined))].sort();
  if (types.length > 1 && types.join() !== 'integer,number') return [];
  const properties = new Map(Object.entries(a.properties ?? {}));
  for (const [key, schema] of Object.entries(b.properties ?? {})) {
    properties.set(key, properties.has(key) ? { allOf: [properties.get(key) as Schema, schema] } : schema);
  }
  const both = {
    type: types[0],
    properties: (a.properties ?? b.properties) && Object.fromEntries(properties),
    required: [a.required, b.required].flatMap((keys) => (Array.isArray(keys) ? keys : [])),
    conditions: [...(a.conditions ?? []), ...(b.conditions ?? [])],
    enum: a.enum && b.enum ? a.enum.filter((value) => b.enum?.includes(value)) : (a.enum ?? b.enum),
  };
  return [{ ...b, ...a, ...both }];
}

function splitOnConditions({ conditions = [], ...variant }: Variant): Variant[] {
  const key = conditions.map(testedKey).find((each) => each !== undefined && valuesOf(variant, each).length > 0);
  if (key === undefined) return [variant];
  return valuesOf(variant, key).flatMap((value) => {
    const consequences = conditions
      .filter((condition) => testedKey(condition) === key)
      .map((condition) => (valuesOf(condition.if ?? {}, key).includes(value) ? condition.then : condition.else) ?? {});
    const others = conditions.filter((condition) => testedKey(condition) !== key);
    const narrowed = { properties: { [key]: { const: value } } };
    return variantsOf({ allOf: [{ ...variant, conditions: others }, narrowed, ...consequences] });
  });
}

// Any other kind of condition is left to the validator.
function testedKey({ if: test = {} }: Keywords): string | undefined {
  const { properties = {}, required = [], type, ...rest } = test;
  const [key, ...others] = new Set([...Object.keys(properties), ...required]);
  const isSimple = key !== undefined && others.length + Object.keys(rest).length === 0;
  return isSimple && valuesOf(test, key).length > 0 ? key : undefined;
}

function valuesOf({ properties = {} }: Keywords, key: string): Json[] {
  const lists = expand(ownField(properties, key) ?? {}).map(
    (variant) => variant.enum ?? (variant.type === 'boolean' ? [true, false] : undefined),
  );
  return lists.every((list) => list !== undefined) ? lists.flat() : [];
}
