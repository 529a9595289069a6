import { isRecord, type Json } from '@verbport/schema-core';
import { visible } from '../approval/visible-text.js';

// Control and format characters, but for line ends, tabs, and the two joiners that some scripts and emoji need.
const HIDDEN = /(?![\n\t\u200c]|\u200d)[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu;

/** A program's own words, with each character that could hide or reorder text spelt out, as an approval form does. */
export function escapeHidden(text: string): string {
  return text.replace(HIDDEN, visible);
}

/** A JSON Schema with the same done to each description. Values stay as they are, since they are sent back. */
export function escapeDescriptions<Schema extends Json>(schema: Schema): Schema {
  if (typeof schema !== 'object' || schema === null) return schema;
  if (!isRecord(schema)) return (schema as readonly Json[]).map(escapeDescriptions) as Json as Schema;
  const escaped = Object.entries(schema).map(([key, value]) => [
    key,
    key === 'description' && typeof value === 'string' ? escapeHidden(value) : escapeDescriptions(value as Json),
  ]);
  return Object.fromEntries(escaped);
}
