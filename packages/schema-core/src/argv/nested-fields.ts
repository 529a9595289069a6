import type { Json } from '../catalog.js';
import { isRecord } from '../json.js';

/** A value inside an object, and the names that lead to it. */
export interface NestedValue {
  readonly names: readonly string[];
  readonly value: Json;
}

/** The innermost values of an object, in order. An empty object inside it counts as one. */
export function fieldsOf(value: Json, names: readonly string[] = []): NestedValue[] {
  if (!isRecord(value) || (names.length > 0 && Object.keys(value).length === 0)) return [{ names, value }];
  return Object.entries(value).flatMap(([name, member]) => fieldsOf(member as Json, [...names, name]));
}

/** Why a field cannot be written as a flag of its own, if it cannot. */
export function findUnwritableField(fields: readonly NestedValue[]): string | undefined {
  // A parser keeps fields in a plain object, where names such as `constructor` are already taken.
  const odd = fields.flatMap(({ names }) => names).find((name) => !/^\w+$/.test(name) || name in {});
  if (odd !== undefined) return `the program would misread the field name ${JSON.stringify(odd)}`;
  const isText = fields.every(({ value }) => typeof value === 'string' || typeof value === 'number');
  return isText ? undefined : 'its fields can hold only text, numbers and further fields';
}
