import { isRecord, ownField } from '@verbport/schema-core';
import type { JsonSchema } from '../declaration.js';
import { pointerKeys } from '../schema/json-schema-check.js';

const NOT_SCHEMAS = new Set(['const', 'enum', 'default', 'examples', '$defs', 'definitions']);
// Types that all refer to each other would otherwise unfold into millions of copies.
const MOST_REFERENCES = 2000;

/** A schema with no `$ref`, which many clients reject. Where a type recurs it is left open, for the validator. */
export function inlineReferences(root: JsonSchema): JsonSchema {
  let inlined = 0;
  const inline = (node: unknown, open: readonly string[]): unknown => {
    if (Array.isArray(node)) return node.map((each) => inline(each, open));
    if (!isRecord(node)) return node;
    const { $ref: reference, ...rest } = node;
    const own = mapValues(rest, (value, key) => {
      if (key === 'properties' && isRecord(value)) return mapValues(value, (each) => inline(each, open));
      return NOT_SCHEMAS.has(key) ? value : inline(value, open);
    });
    if (typeof reference !== 'string' || open.includes(reference) || ++inlined > MOST_REFERENCES) return own;
    return { ...own, allOf: [inline(resolve(root, reference), [...open, reference]), own.allOf ?? []].flat() };
  };
  return inline(root, ['#']) as JsonSchema;
}

function resolve(root: JsonSchema, reference: string): unknown {
  const start: unknown = reference.startsWith('#/') ? root : undefined;
  const found = pointerKeys(reference).reduce((node, key) => ownField(Object(node), key), start);
  if (found === undefined) throw new Error(`Its schema refers to "${reference}", which is not in it. Inline that.`);
  return found;
}

function mapValues(object: JsonSchema, change: (value: unknown, key: string) => unknown): JsonSchema {
  return Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value, key)]));
}
