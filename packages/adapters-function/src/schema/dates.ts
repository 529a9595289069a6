import { isRecord, ownField } from '@verbport/schema-core';
import type { JsonSchema } from '../declaration.js';
import { inlineReferences } from '../shape/inline-references.js';
import { jsonSchemaCheck } from './json-schema-check.js';

/** The schema of a `Date`, which travels as its ISO text. `asDate` is a keyword of our own. */
export const DATE_SCHEMA = { type: 'string', format: 'date-time', asDate: true } as const;

const checkDate = jsonSchemaCheck(DATE_SCHEMA);

/** Gives a function that turns ISO text into a `Date` wherever the schema has one. It throws on any other text there. */
export function dateReviver(schema: JsonSchema): (value: unknown) => unknown {
  if (!JSON.stringify(schema).includes('"asDate":true')) return (value) => value;
  const inlined = inlineReferences(schema);
  return (value) => revive(value, inlined);
}

function revive(value: unknown, schema: unknown): unknown {
  if (!isRecord(schema) || value instanceof Date) return value;
  const { asDate, anyOf, oneOf, allOf, prefixItems, items, properties, additionalProperties } = schema;
  if (asDate === true && typeof value === 'string') return toDate(value);
  const forms = anyOf ?? oneOf;
  if (Array.isArray(forms)) return revive(value, formOf(value, forms));
  if (Array.isArray(allOf)) return allOf.reduce(revive, value);
  if (Array.isArray(value)) return value.map((member, index) => revive(member, Object(prefixItems)[index] ?? items));
  if (!isRecord(value)) return value;
  const schemaAt = (key: string): unknown => ownField(Object(properties), key) ?? additionalProperties;
  return Object.fromEntries(Object.entries(value).map(([key, member]) => [key, revive(member, schemaAt(key))]));
}

function formOf(value: unknown, forms: readonly JsonSchema[]): JsonSchema | undefined {
  return forms.find((form) => !jsonSchemaCheck(form)(value).issues);
}

// `Date` would read "1/2/30" by a rule of its own, and a time with no zone by the server's.
function toDate(text: string): Date {
  const date = new Date(text);
  if (!checkDate(text).issues && !Number.isNaN(date.getTime())) return date;
  throw new Error(`"${text}" is not a date-time with a zone, such as 2030-01-31T09:00:00Z.`);
}
