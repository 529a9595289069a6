import type { Json } from './catalog.js';

/** Whether a value is an object with named fields, and not a list or null. */
export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Whether JSON would carry a value unchanged. A date, a function, `NaN` or a cycle would not. */
export function isJson(value: unknown): value is Json {
  return isJsonWithin(value, []);
}

function isJsonWithin(value: unknown, parents: readonly unknown[]): boolean {
  if (value === null || typeof value === 'string' || typeof value === 'boolean') return true;
  if (typeof value === 'number') return Number.isFinite(value);
  if (typeof value !== 'object' || parents.includes(value)) return false;
  const prototype = Object.getPrototypeOf(value);
  const isPlain = Array.isArray(value) || prototype === null || Object.getPrototypeOf(prototype) === null;
  return isPlain && Object.values(value).every((member) => isJsonWithin(member, [...parents, value]));
}

/** A field that the object holds itself: a parameter may be called `constructor`. */
export function ownField<Value>(object: Readonly<Record<string, Value>>, key: string): Value | undefined {
  return Object.hasOwn(object, key) ? object[key] : undefined;
}

/** A list's elements, or a lone value as a list of one. */
export function elementsOf(value: Json): readonly Json[] {
  return Array.isArray(value) ? value : [value];
}

/** Whether two values are the same JSON, whatever the order of their keys. A key that is `undefined` is absent. */
export function isSameJson(a: unknown, b: unknown): boolean {
  if (typeof a !== 'object' || typeof b !== 'object' || a === null || b === null) return a === b;
  const membersOf = (value: object): [string, unknown][] =>
    Object.entries(value).filter(([, member]) => member !== undefined);
  const [own, others] = [membersOf(a), new Map(membersOf(b))];
  return (
    Array.isArray(a) === Array.isArray(b) &&
    own.length === others.size &&
    own.every(([key, member]) => isSameJson(member, others.get(key)))
  );
}
