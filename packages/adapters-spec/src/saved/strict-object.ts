import { nearest } from '@verbport/schema-core';
import * as z from 'zod';

/** A schema for every key of a type and for no other, so that the compiler notices when the type changes. */
export type SchemaPerKey<Type> = { [Key in keyof Required<Type>]: z.ZodType<Type[Key]> };

/** The names and descriptions that the JSON Schema shows. */
export const definitions = z.registry<{ id?: string; description: string }>();

/** An object that takes no other key. Its error has one line for each unknown key, with the nearest known one. */
export function strictObject<Type>(
  id: string | undefined,
  description: string,
  fields: SchemaPerKey<Type>,
): z.ZodType<Type> {
  const known = Object.keys(fields);

  function unknownKey(key: string): string {
    const meant = nearest(key, known);
    return `Unknown key ${JSON.stringify(key)}. ${meant ? `Did you mean "${meant}"?` : `The keys here are ${known.join(', ')}.`}`;
  }

  const schema = z.strictObject(fields as z.ZodRawShape, {
    error: (issue) => (issue.code === 'unrecognized_keys' ? issue.keys.map(unknownKey).join('\n') : undefined),
  });
  definitions.add(schema, { ...(id && { id }), description });
  return schema as z.ZodType as z.ZodType<Type>;
}

/** One of a union of strings. They are given as keys, so that the compiler notices a missing one. */
export function oneOf<Name extends string | undefined>(
  names: Record<NonNullable<Name>, true>,
): z.ZodType<NonNullable<Name>> {
  return z.enum(Object.keys(names) as NonNullable<Name>[]);
}
