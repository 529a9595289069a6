import { isRecord, type Json, type JsonObject, ownField, type Shape } from '@verbport/schema-core';
import { findDecider, groupsOf, type ObjectShape } from '../shape/alternatives.js';
import type { FlatArguments } from './flatten.js';

type BuiltObject = Record<string, unknown>;

/** Gives flat input its original nested shape back, in a copy that the handler may change. */
export function rebuild(
  layout: FlatArguments,
  input: JsonObject,
  options: { readonly withDefaults: boolean },
): BuiltObject {
  const root: BuiltObject = {};
  // A group's own value, its undeclared keys, goes in before the declared fields that join it.
  for (const name of Object.keys(input).sort()) {
    const keys = layout.paths.get(name);
    if (!keys) throw new Error(`"${name}" is not one of its parameters.`);
    const parent = keys.slice(0, -1).reduce(groupAt, root);
    define(parent, keys.at(-1) as string, structuredClone(input[name]));
  }
  complete(layout.shape, root, options.withDefaults);
  return root;
}

function groupAt(parent: BuiltObject, key: string): BuiltObject {
  if (!isRecord(ownField(parent, key))) define(parent, key, {});
  return parent[key] as BuiltObject;
}

// Assignment would follow a key such as `__proto__` into a prototype.
function define(object: BuiltObject, key: string, value: unknown): void {
  Object.defineProperty(object, key, { value, enumerable: true, writable: true, configurable: true });
}

/** Adds what flat input cannot show: a required group of which nothing was sent, and defaults. */
function complete(shape: Shape, value: unknown, withDefaults: boolean): void {
  if (shape.multiple && Array.isArray(value)) {
    const each = shape.element ?? { ...shape, multiple: false };
    for (const [index, element] of value.entries()) complete(shape.tuple?.[index] ?? each, element, withDefaults);
  }
  if (!isRecord(value)) return;
  for (const field of chooseGroup(groupsOf(shape), value)?.fields ?? []) {
    if (!Object.hasOwn(value, field.name)) {
      const empty = field.required && groupsOf(field).length > 0 ? (field.nullable ? null : {}) : undefined;
      const filler = withDefaults && field.default !== undefined ? structuredClone(field.default) : empty;
      if (filler !== undefined) define(value, field.name, filler);
    }
    complete(field, ownField(value, field.name), withDefaults);
  }
}

function chooseGroup(groups: readonly ObjectShape[], value: BuiltObject): ObjectShape | undefined {
  const decider = findDecider(groups);
  if (!decider) return groups.length === 1 ? groups[0] : undefined;
  const sent = ownField(value, decider.key) as Json | undefined;
  return groups[
    decider.cases.findIndex(({ when, whenAbsent }) => (sent === undefined ? whenAbsent : when.includes(sent)))
  ];
}
