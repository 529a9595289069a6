import { type Field, isJson, type Shape } from '@verbport/schema-core';
import type { JsonSchema } from '../declaration.js';
import { inlineReferences } from './inline-references.js';
import { ANYTHING, compact, isAnything, ONLY_NULL, shapeOfChoices, unionOf } from './union.js';
import { type Keywords, type Schema, type Variant, variantsOf } from './variants.js';

const NUMBER_LIMITS = ['minimum', 'maximum', 'exclusiveMinimum', 'exclusiveMaximum'];

/** The one conversion: every kind of declaration comes through here, for discovery and validation alike. */
export function toShape(schema: JsonSchema): Shape {
  return shapeOf(inlineReferences(schema));
}

function shapeOf(schema: Schema): Shape {
  const variants = variantsOf(schema);
  const { description, default: fallback, format } = variants[0] ?? {};
  const isShared = variants.every((each) => each.description === description || each.type === 'null');
  const help = [isShared && description, typeof format === 'string' && `Format: ${format}.`].filter(Boolean).join(' ');
  const shape = unionOf(variants.map(variantShape));
  return compact({ ...shape, help: help || undefined, default: isJson(fallback) ? fallback : undefined });
}

function variantShape(variant: Variant): Shape {
  if (variant.type === 'null') return ONLY_NULL;
  const shape = variant.enum ? enumShape(variant.enum) : typedShape(variant);
  return variant.nullable === true ? { ...shape, nullable: true } : shape;
}

function enumShape(values: NonNullable<Keywords['enum']>): Shape {
  const choices = values.filter((value) => value !== null && isJson(value));
  if (choices.length === 0) return ONLY_NULL;
  return { ...shapeOfChoices(choices), ...(values.includes(null) && { nullable: true }) };
}

function typedShape(variant: Variant): Shape {
  const type = variant.type ?? (variant.properties ? 'object' : variant.items && 'array');
  switch (type) {
    case 'boolean':
      return { type };
    case 'integer':
    case 'number':
      return { type, ...limits(variant, NUMBER_LIMITS) };
    case 'string': {
      // A format's name says in one word what its pattern says in hundreds of tokens.
      const pattern = typeof variant.pattern === 'string' && !variant.format ? variant.pattern : undefined;
      return compact({ type, ...limits(variant, ['minLength', 'maxLength']), pattern });
    }
    case 'array':
      return listShape(variant);
    case 'object':
      return objectShape(variant);
    default:
      return ANYTHING;
  }
}

function limits(variant: Variant, keys: readonly string[]): Partial<Shape> {
  const isWorthSaying = (limit: unknown): boolean =>
    typeof limit === 'number' && Math.abs(limit) < Number.MAX_SAFE_INTEGER;
  return Object.fromEntries(keys.filter((key) => isWorthSaying(variant[key])).map((key) => [key, variant[key]]));
}

function listShape(variant: Variant): Shape {
  const { prefixItems, items, additionalItems } = variant;
  const [leading, rest = true] = (Array.isArray(items) ? [items, additionalItems] : [prefixItems, items]) as [
    Schema[] | undefined,
    Schema | undefined,
  ];
  const counts = {
    ...(rest === false && { maxItems: leading?.length ?? 0 }),
    ...limits(variant, ['minItems', 'maxItems']),
  };
  const tuple = leading?.length ? leading.map(shapeOf) : undefined;
  const isClosed = tuple && (counts.maxItems ?? Number.POSITIVE_INFINITY) <= tuple.length;
  const each = isClosed ? unionOf(tuple) : shapeOf(rest);
  const isPlain = !each.multiple && !each.nullable && !each.help && each.default === undefined;
  return compact({ ...(isPlain ? each : { type: each.type, element: each }), multiple: true, tuple, ...counts });
}

function objectShape(variant: Variant): Shape {
  const { properties, required = [], additionalProperties: others = variant.patternProperties && true } = variant;
  const values = others ? shapeOf(others as Schema) : undefined;
  const declared = Object.entries(properties ?? {}).filter(([, schema]) => variantsOf(schema).length > 0);
  if (declared.length === 0 && (values || (!properties && others !== false))) {
    return compact({ type: 'object', values: values && !isAnything(values) ? values : undefined });
  }
  const undeclared = required.filter((key) => !Object.hasOwn(properties ?? {}, key)).map((key) => [key, true] as const);
  const fields = [...new Map<string, Schema>([...declared, ...undeclared])].map(([name, schema]): Field => {
    const shape = shapeOf(schema);
    return { name, ...shape, ...(required.includes(name) && shape.default === undefined && { required: true }) };
  });
  return compact({ type: 'object', fields, values });
}
