import { isRecord, ownField } from '@verbport/schema-core';
import { isDeclaration } from './declaration.js';

/** One thing that a module offers. */
export interface Exported {
  readonly key: string;
  readonly value: unknown;
  /** The object that it is a method of. */
  readonly owner?: object;
}

/** A module's exports, each once. The members of its default export count, as CommonJS puts `module.exports` there. */
export function listExports(namespace: object): Exported[] {
  const { default: main, 'module.exports': _same, ...named } = namespace as Record<string, unknown>;
  const holdsMembers = (isRecord(main) && !isDeclaration(main)) || isPlainFunction(main);
  const members = holdsMembers ? Object.entries(main).map(([key, value]) => ({ key, value, owner: main })) : [];
  // Node also lists the members of `module.exports` that it can spot, as named exports.
  const isMember = (key: string, value: unknown): boolean => ownField(Object(main), key) === value;
  const others = Object.entries(named).flatMap(([key, value]) => (isMember(key, value) ? [] : [{ key, value }]));
  const listed: Exported[] = [...members, ...others];
  return listed.some(({ value }) => value === main) ? listed : [...listed, { key: 'default', value: main }];
}

/** Whether a value is a function to call, and not a class or a schema. */
export function isPlainFunction(value: unknown): value is (...values: unknown[]) => unknown {
  if (typeof value !== 'function' || '~standard' in value) return false;
  return !/^class\b/.test(Function.prototype.toString.call(value));
}
