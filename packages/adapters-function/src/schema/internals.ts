// zod 3, zod/mini, zod before 4.2 and valibot validate through Standard Schema but cannot describe themselves.
// This is the only file that reads their private fields. It says only what it is sure of: they still validate.
import { isJson } from '@verbport/schema-core';
import type { JsonSchema } from '../declaration.js';
import { DATE_SCHEMA } from './dates.js';

/** The fields of all three libraries, which never use one name for two things that we read. */
interface SchemaNode {
  readonly _zod?: { readonly def: SchemaNode };
  readonly _def?: SchemaNode;
  readonly typeName?: string;
  readonly type?: string | SchemaNode;
  readonly kind?: string;
  readonly check?: string;
  readonly format?: string;
  readonly description?: string;
  readonly shape?: SchemaFields | (() => SchemaFields);
  readonly entries?: Readonly<Record<string, unknown>>;
  readonly options?: readonly unknown[];
  readonly values?: readonly unknown[] | Readonly<Record<string, unknown>>;
  readonly items?: readonly SchemaNode[];
  readonly checks?: readonly SchemaNode[];
  readonly pipe?: readonly SchemaNode[];
  readonly inclusive?: boolean;
  readonly unknownKeys?: string;
  readonly [other: string]: unknown;
}

type SchemaFields = Readonly<Record<string, SchemaNode>>;

const WRAPPED = ['innerType', 'wrapped', 'schema', 'in'];
const MAY_BE_ABSENT = ['optional', 'exactoptional', 'nullish', 'default', 'prefault', 'catch'];

/** The JSON Schema of a zod or valibot schema, or `undefined` for another library's. */
export function schemaFromInternals(schema: object): JsonSchema | undefined {
  const { _zod, _def, kind } = schema as SchemaNode;
  return _zod || _def || kind === 'schema' ? describe(schema as SchemaNode) : undefined;
}

/** The JSON Schema of a date, which no library gives by itself, or `undefined` for anything else. */
export function describeDate(schema: object): JsonSchema | undefined {
  const definition = definitionOf(schema as SchemaNode);
  if (kindOf(definition) !== 'date') return undefined;
  return definition.coerce ? { format: DATE_SCHEMA.format } : DATE_SCHEMA;
}

function definitionOf(node: SchemaNode): SchemaNode {
  return node._zod?.def ?? node._def ?? node;
}

function kindOf(definition: SchemaNode): string {
  const name = definition.typeName?.replace(/^Zod/, '') ?? String(definition.type);
  return name.replaceAll('_', '').toLowerCase();
}

function innerOf(definition: SchemaNode): SchemaNode | undefined {
  const key = kindOf(definition) === 'branded' ? 'type' : WRAPPED.find((each) => definition[each]);
  return key ? (definition[key] as SchemaNode) : undefined;
}

function describe(node: SchemaNode): JsonSchema {
  const definition = definitionOf(node);
  const checks = (definition.checks ?? definition.pipe?.slice(1) ?? []).map(definitionOf);
  const converts = checks.findIndex(({ kind }) => kind === 'transformation' || kind === 'schema');
  const limits = [definition, ...(converts < 0 ? checks : checks.slice(0, converts))];
  const description = node.description ?? checks.findLast((check) => check.description)?.description;
  const given = 'defaultValue' in definition ? definition.defaultValue : definition.default;
  const fallback = typeof given === 'function' ? given() : given;
  const base = structureOf(definition);
  return {
    ...base,
    ...(base.type === 'number' && Object.assign({}, ...limits.map(numberLimit))),
    ...(description && { description }),
    ...(isJson(fallback) && { default: fallback }),
  };
}

function structureOf(definition: SchemaNode): JsonSchema {
  const kind = kindOf(definition);
  const inner = innerOf(definition);
  if (inner) return kind.startsWith('null') ? { anyOf: [describe(inner), { type: 'null' }] } : describe(inner);
  if (['string', 'number', 'boolean', 'null'].includes(kind)) return { type: kind };
  if (['literal', 'enum', 'nativeenum', 'picklist'].includes(kind)) return { enum: choicesOf(definition) };
  if (kind.endsWith('union') || kind === 'variant')
    return { anyOf: (definition.options as SchemaNode[]).map(describe) };
  if (kind.startsWith('intersect')) {
    return { allOf: ((definition.options ?? [definition.left, definition.right]) as SchemaNode[]).map(describe) };
  }
  if (kind.includes('object')) return objectOf(definition, kind);
  const { element, item, type, valueType, value, items, rest } = definition;
  if (kind === 'array') return { type: 'array', items: describe((element ?? item ?? type) as SchemaNode) };
  if (kind === 'record') return { type: 'object', additionalProperties: describe((valueType ?? value) as SchemaNode) };
  if (items)
    return { type: 'array', prefixItems: items.map(describe), items: rest ? describe(rest as SchemaNode) : false };
  return describeDate(definition) ?? {};
}

function objectOf(definition: SchemaNode, kind: string): JsonSchema {
  const { shape, entries, unknownKeys } = definition;
  const fields = Object.entries((typeof shape === 'function' ? shape() : (shape ?? entries)) as SchemaFields);
  const others = (definition.catchall ?? definition.rest) as SchemaNode | undefined;
  return {
    type: 'object',
    properties: Object.fromEntries(fields.map(([key, field]) => [key, describe(field)])),
    required: fields.filter(([, field]) => !mayBeAbsent(field)).map(([key]) => key),
    ...(others && kindOf(definitionOf(others)) !== 'never' && { additionalProperties: describe(others) }),
    ...((unknownKeys === 'passthrough' || kind === 'looseobject') && { additionalProperties: {} }),
  };
}

function mayBeAbsent(node: SchemaNode): boolean {
  const definition = definitionOf(node);
  const inner = innerOf(definition);
  return MAY_BE_ABSENT.includes(kindOf(definition)) || (inner !== undefined && mayBeAbsent(inner));
}

function choicesOf(definition: SchemaNode): unknown[] {
  const listed = definition.options ?? definition.values ?? definition.entries;
  if (!listed) return ['literal' in definition ? definition.literal : definition.value];
  if (Array.isArray(listed)) return listed;
  // A numeric enum also maps its numbers back to their names.
  const members = new Map(Object.entries(listed));
  return [...members.values()].filter((value) => typeof members.get(String(value)) !== 'number');
}

function numberLimit({ check, kind, type, format, value, requirement, inclusive = true }: SchemaNode): JsonSchema {
  const name = String(check ?? type ?? kind);
  const bound = value ?? requirement;
  if (/^(int|integer|safe_integer)$/.test(name) || format?.includes('int')) return { type: 'integer' };
  if (/^(min|min_value|greater_than)$/.test(name)) return inclusive ? { minimum: bound } : { exclusiveMinimum: bound };
  if (/^(max|max_value|less_than)$/.test(name)) return inclusive ? { maximum: bound } : { exclusiveMaximum: bound };
  return {};
}
