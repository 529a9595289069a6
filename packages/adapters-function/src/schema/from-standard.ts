import { isRecord } from '@verbport/schema-core';
import type { JsonSchema, StandardSchema } from '../declaration.js';
import { describeDate, schemaFromInternals } from './internals.js';

interface Describing {
  readonly jsonSchema?: { readonly input: (options: object) => JsonSchema };
}

// What JSON Schema cannot say is left open, and the author's validator judges it.
const LENIENT: Readonly<Record<string, object>> = {
  zod: {
    unrepresentable: 'any',
    override: (seen: { zodSchema: object; jsonSchema: object }) =>
      Object.assign(seen.jsonSchema, describeDate(seen.zodSchema)),
  },
  valibot: { errorMode: 'ignore' },
  arktype: { fallback: (context: { base: unknown }) => context.base },
};

/** Whether a value is a Standard Schema. Some are functions. */
export function isStandardSchema(value: unknown): value is StandardSchema {
  return (isRecord(value) || typeof value === 'function') && '~standard' in value;
}

/** The JSON Schema of what a Standard Schema takes in. */
export function schemaFromStandard(schema: StandardSchema): JsonSchema {
  const { vendor, jsonSchema } = schema['~standard'] as StandardSchema['~standard'] & Describing;
  const described = jsonSchema
    ? jsonSchema.input({ target: 'draft-2020-12', libraryOptions: LENIENT[vendor] })
    : schemaFromInternals(schema);
  if (described) return described;
  throw new Error(`Its ${vendor} schema cannot describe itself. Put a JSON Schema in "schema", beside "arguments".`);
}
