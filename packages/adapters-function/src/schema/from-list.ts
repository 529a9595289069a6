import { isRecord, snakeCase } from '@verbport/schema-core';
import type { Argument, ArgumentType, JsonSchema } from '../declaration.js';
import { checkKeys } from './check-keys.js';

const TYPE_KEYS = ['type', 'choices', 'of', 'fields', 'nullable', 'minimum', 'maximum'];
const ARGUMENT_KEYS = ['name', ...TYPE_KEYS, 'required', 'requiredFor', 'default', 'description'];

/** The JSON Schema of a plain declaration list. */
export function schemaFromList(list: readonly Argument[]): JsonSchema {
  const names = list.map(checkedName);
  const repeated = names.find((name, index) => names.indexOf(name) !== index);
  if (repeated !== undefined) throw new Error(`The argument "${repeated}" is declared twice. Keep one.`);
  return {
    type: 'object',
    properties: Object.fromEntries(list.map((argument) => [argument.name, argumentSchema(argument)])),
    required: list.filter((argument) => argument.required && argument.default === undefined).map(({ name }) => name),
    allOf: list.flatMap((argument) => conditions(argument, list)),
  };
}

function checkedName(argument: Argument): string {
  if (!isRecord(argument) || typeof argument.name !== 'string' || argument.name === '') {
    throw new Error('Each listed argument must be an object with a "name", such as { name: "id", type: "string" }.');
  }
  checkKeys(`The argument "${argument.name}"`, argument, ARGUMENT_KEYS);
  return argument.name;
}

function argumentSchema(argument: Argument): JsonSchema {
  return { ...typeSchema(argument, argument.name), description: argument.description, default: argument.default };
}

function typeSchema(declared: ArgumentType, name: string): JsonSchema {
  const { choices, minimum, maximum, nullable } = declared;
  const schema = {
    ...namedType(declared, name),
    ...(choices && { enum: choices }),
    ...(minimum !== undefined && { minimum }),
    ...(maximum !== undefined && { maximum }),
  };
  return nullable ? { anyOf: [schema, { type: 'null' }] } : schema;
}

function namedType({ type, of, fields, choices }: ArgumentType, name: string): JsonSchema {
  if (typeof of === 'object') checkKeys(`"of" in the argument "${name}"`, of, TYPE_KEYS);
  const inner = of === undefined ? undefined : typeSchema(typeof of === 'string' ? { type: of } : of, name);
  switch (snakeCase(String(type ?? (fields ? 'map' : 'any')))) {
    case 'string':
      return { type: 'string' };
    case 'boolean':
    case 'bool':
      return { type: 'boolean' };
    case 'number':
    case 'float':
      return { type: 'number' };
    case 'integer':
    case 'int':
      return { type: 'integer' };
    case 'positive_integer':
    case 'pos_integer':
      return { type: 'integer', minimum: 1 };
    case 'non_negative_integer':
    case 'non_neg_integer':
      return { type: 'integer', minimum: 0 };
    case 'enum':
      if (!choices?.length) throw new Error(`The enum "${name}" has no "choices". List them.`);
      return {};
    case 'list':
    case 'array':
      return { type: 'array', items: inner ?? (fields ? schemaFromList(fields) : {}) };
    case 'map':
    case 'object':
    case 'key_value_list':
      return fields?.length ? schemaFromList(fields) : { type: 'object', additionalProperties: inner };
    default:
      return {};
  }
}

function conditions({ name, requiredFor = {} }: Argument, siblings: readonly Argument[]): JsonSchema[] {
  return Object.entries(requiredFor).map(([key, values]) => {
    const sibling = siblings.find((each) => each.name === key);
    const choices = sibling?.choices ?? (sibling?.type === 'boolean' ? [true, false] : []);
    if (!Array.isArray(values) || !values.every((value) => choices.includes(value))) {
      throw new Error(`"requiredFor" of "${name}" must list choices of the argument "${key}" beside it.`);
    }
    // biome-ignore lint/suspicious/noThenProperty: it is JSON Schema's keyword
    return { if: { properties: { [key]: { enum: values } }, required: [key] }, then: { required: [name] } };
  });
}
