import { isJson, type Parameter, type Slot } from '@verbport/schema-core';
import type { ManifestInput } from './manifest.js';

/** A parameter under the program's own name for it, with the way to write it. */
export interface OclifDraft extends Parameter {
  readonly slot?: Omit<Slot, 'parameter'>;
}

/** What a flag or an argument that takes text accepts. A manifest names no types, so a default is the only hint. */
export function draftOf(input: ManifestInput): OclifDraft {
  const { name, integer, options } = input;
  const samples = [input.default ?? []].flat();
  const choices = options?.filter((option) => typeof option === 'string');
  const isInteger = !choices?.length && (integer || (samples.length > 0 && samples.every(Number.isInteger)));
  return {
    name,
    // A custom parser whose default is whole may take fractions too.
    type: isInteger ? (integer ? 'integer' : 'number') : 'string',
    help: input.summary ?? input.description,
    // A manifest does not say which arguments ignore stdin, nor which flags allow it.
    fromStdin: true,
    ...(input.required && input.default === undefined && { required: true }),
    ...(input.multiple && { multiple: true }),
    ...(choices?.length && { choices }),
    ...(isJson(input.default) && !input.noCacheDefault && { default: input.default }),
    ...(isInteger && integer?.min !== undefined && { minimum: integer.min }),
    ...(isInteger && integer?.max !== undefined && { maximum: integer.max }),
    ...(input.multiple &&
      samples.length > 0 && { rejects: [{ equals: [[]], reason: 'an empty list would leave the default in force' }] }),
  };
}

/** Text as a regular expression that matches just that text. */
export function literal(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
}
