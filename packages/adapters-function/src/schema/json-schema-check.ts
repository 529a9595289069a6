import { type OutputUnit, Validator } from '@cfworker/json-schema';
import { isRecord } from '@verbport/schema-core';
import type { Issue, JsonSchema, ValidatorAnswer } from '../declaration.js';

// These only say that something below them failed.
const SUMMARIES = new Set(['properties', 'items', 'prefixItems', 'additionalProperties', 'allOf', 'if', '$ref']);
const PLAINER = new Map([
  ['anyOf', 'It must fit one of several forms, and fits none.'],
  ['false', 'It is not taken together with what else was sent.'],
]);

/** Enforces all of a JSON Schema, including what flat parameters cannot say, such as `multipleOf` or `not`. */
export function jsonSchemaCheck(schema: JsonSchema): (value: unknown) => ValidatorAnswer {
  let validator: Validator | undefined;
  return (value) => {
    // The validator writes into the schema that it is given.
    validator ??= new Validator(JSON.parse(JSON.stringify(schema)), '2020-12');
    const { valid, errors } = validator.validate(withoutPrototypes(value));
    if (valid) return { value };
    const causes = errors.filter(({ keyword }) => !SUMMARIES.has(keyword));
    return { issues: (causes.length > 0 ? causes : errors).map(toIssue) };
  };
}

// The validator looks fields up with `in`, which would find an inherited `constructor`.
function withoutPrototypes(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(withoutPrototypes);
  if (!isRecord(value)) return value;
  const entries = Object.entries(value).map(([key, member]) => [key, withoutPrototypes(member)]);
  return Object.setPrototypeOf(Object.fromEntries(entries), null);
}

function toIssue({ keyword, error, instanceLocation }: OutputUnit): Issue {
  const worded = error
    .replace(/^Instance\b/, 'The value')
    .replace(/format "date-time"/, '$&, such as 2030-01-31T09:00:00Z');
  const message = PLAINER.get(keyword) ?? worded;
  return { message, path: pointerKeys(instanceLocation) };
}

/** The keys of a JSON Pointer such as `#/a/b`. */
export function pointerKeys(pointer: string): string[] {
  const [, ...keys] = pointer.split('/');
  return keys.map((key) => decodeURIComponent(key).replaceAll('~1', '/').replaceAll('~0', '~'));
}
