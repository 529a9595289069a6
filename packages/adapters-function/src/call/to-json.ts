import type { Json } from '@verbport/schema-core';

/** A return value as JSON. What `JSON.stringify` would drop or blank is kept; it throws on what cannot be. */
export function toJson(value: unknown): Json | undefined {
  const text = JSON.stringify(value, (key, member: unknown) => {
    if (key === '' && typeof member === 'function') throw new Error('it is a function');
    return keep(member);
  });
  return text === undefined ? undefined : JSON.parse(text);
}

function keep(value: unknown): unknown {
  if (typeof value === 'bigint' || (typeof value === 'number' && !Number.isFinite(value))) return String(value);
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  if (value instanceof Error) return { ...value, name: value.name, message: value.message };
  if (value instanceof RegExp) return String(value);
  if (value instanceof Map && [...value.keys()].every((key) => typeof key === 'string'))
    return Object.fromEntries(value);
  if (value instanceof Promise) throw new Error('it holds a promise that was not awaited');
  if (Symbol.asyncIterator in value) throw new Error('it is a stream');
  return Symbol.iterator in value ? Array.from(value as Iterable<unknown>) : value;
}
