import { isRecord } from '@verbport/schema-core';
import type { Declaration, JsonSchema, Verdict } from '../declaration.js';
import { SIGNATURE_VENDOR } from '../signature.js';
import { schemaFromList } from './from-list.js';
import { isStandardSchema, schemaFromStandard } from './from-standard.js';
import { jsonSchemaCheck } from './json-schema-check.js';

/** Declared arguments of any kind, in one form. */
export interface Arguments {
  readonly schema: JsonSchema;
  /** The author's validator. Its value is what the handler gets. */
  readonly check: (value: unknown) => Verdict | Promise<Verdict>;
  /** Nothing else would apply the declared defaults. */
  readonly needsDefaults: boolean;
  /** The validator may know more than types and limits, as a refinement does. */
  readonly mayRefine: boolean;
}

/** Reads a declaration's arguments. It throws the reason when they cannot be read. */
export function readArguments({ arguments: declared, schema: explicit, handler }: Declaration): Arguments {
  if (isStandardSchema(declared)) {
    const check = (value: unknown): ReturnType<Arguments['check']> => declared['~standard'].validate(value);
    const mayRefine = declared['~standard'].vendor !== SIGNATURE_VENDOR;
    return { schema: explicit ?? schemaFromStandard(declared), check, needsDefaults: false, mayRefine };
  }
  const given = explicit ?? declared;
  if (given === undefined && handler.length > 0) {
    throw new Error('Its handler takes arguments, but none are declared. Add "arguments", or [] if it needs none.');
  }
  if (isRecord(given) && Object.values(given).some(isStandardSchema)) {
    throw new Error('Its "arguments" hold a schema for each field. Wrap them in one, as z.object({ … }) does.');
  }
  const schema = isRecord(given) ? given : schemaFromList(asList(given ?? []));
  return { schema, check: jsonSchemaCheck(schema), needsDefaults: true, mayRefine: isRecord(given) };
}

function asList<List>(given: List): List {
  if (Array.isArray(given)) return given;
  throw new Error('Its "arguments" must be a Standard Schema, a JSON Schema or a list of declarations.');
}
