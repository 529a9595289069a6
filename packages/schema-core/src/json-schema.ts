import type { Field, Json, JsonObject, Shape, Verb } from './catalog.js';
import { elementOf, fewestItems, isAlsoSwitch, type Part } from './input/shapes.js';
import { elementsOf, isSameJson } from './json.js';
import { inSchemaOrder } from './spelling.js';

/** The closed, flat JSON Schema of a verb's input. */
export type InputSchema = {
  readonly type: 'object';
  readonly properties: Readonly<Record<string, JsonObject>>;
  readonly required?: readonly string[];
  readonly additionalProperties: false;
};

/** A verb's JSON Schema: one property for each parameter, positionals first. */
export function toJsonSchema(verb: Verb): InputSchema {
  return closedObject(inSchemaOrder(verb.parameters));
}

function closedObject(fields: readonly Field[]): InputSchema {
  const required = fields.filter((field) => field.required).map(({ name }) => name);
  return {
    type: 'object',
    properties: Object.fromEntries(fields.map((field) => [field.name, schemaOf(field)])),
    ...(required.length > 0 && { required }),
    additionalProperties: false,
  };
}

function schemaOf(part: Part): JsonObject {
  const schema = part.multiple ? listSchema(part) : valueSchema(part);
  return defined({
    ...(part.nullable ? orNull(schema) : schema),
    description: part.help || undefined,
    default: part.default,
  });
}

function listSchema(list: Part): JsonObject {
  const { tuple = [], maxItems = Number.POSITIVE_INFINITY } = list;
  const positions = tuple.map(schemaOf);
  // Clients insist on `items`, so a tuple with no further elements repeats its own shapes there.
  const items = tuple.length > 0 && maxItems <= tuple.length ? anyOf(positions) : schemaOf(elementOf(list));
  const isUniform = positions.every((position) => isSameJson(position, items));
  return defined({
    type: 'array',
    prefixItems: isUniform ? undefined : positions,
    items,
    minItems: fewestItems(list),
    maxItems: list.maxItems,
  });
}

function valueSchema(part: Part): JsonObject {
  if (part.anyOf) return anyOf(part.anyOf.map(schemaOf));
  const { type, choices, minimum, maximum, exclusiveMinimum, exclusiveMaximum, minLength, maxLength, pattern } = part;
  const isSwitch = isAlsoSwitch(part);
  return defined({
    ...(type === 'object' && insideSchema(part)),
    ...(type !== 'any' && { type: isSwitch ? [type, 'boolean'] : type }),
    enum: choices && isSwitch ? [...choices, true, false] : choices,
    ...{ minimum, maximum, exclusiveMinimum, exclusiveMaximum, minLength, maxLength, pattern },
  });
}

function insideSchema({ fields, values }: Shape): JsonObject {
  return { ...(fields && closedObject(fields)), ...(values && { additionalProperties: schemaOf(values) }) };
}

function anyOf(schemas: readonly JsonObject[]): JsonObject {
  const distinct = [...new Map(schemas.map((schema) => [JSON.stringify(schema), schema])).values()];
  return distinct.length === 1 ? { ...distinct[0] } : { anyOf: distinct };
}

function orNull(schema: JsonObject): JsonObject {
  const { type, enum: choices, anyOf: members } = schema;
  return {
    ...schema,
    ...(type !== undefined && { type: [...new Set([...elementsOf(type), 'null'])] }),
    ...(choices !== undefined && { enum: [...new Set([...elementsOf(choices), null])] }),
    ...(members !== undefined && { anyOf: [...elementsOf(members), { type: 'null' }] }),
  };
}

function defined(schema: Readonly<Record<string, Json | undefined>>): JsonObject {
  return Object.fromEntries(Object.entries(schema).filter((entry): entry is [string, Json] => entry[1] !== undefined));
}
