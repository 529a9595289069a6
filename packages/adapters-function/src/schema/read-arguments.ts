import { isRecord } from '@verbport/schema-core';
import type { Declaration, JsonSchema, StandardSchema, ValidatorAnswer } from '../declaration.js';
import { SIGNATURE_VENDOR } from '../signature.js';
import { dateReviver } from './dates.js';
import { schemaFromList } from './from-list.js';
import { isStandardSchema, schemaFromStandard } from './from-standard.js';
import { jsonSchemaCheck } from './json-schema-check.js';

/** Declared arguments of any kind, in one form. */
export interface Arguments {
  readonly schema: JsonSchema;
  /** The author's validator. Its value is what the handler gets. */
  readonly check: (value: unknown) => ValidatorAnswer | Promise<ValidatorAnswer>;
  /** Nothing else would apply the declared defaults. */
  readonly needsDefaults: boolean;
  /** The validator may know more than types and limits, as a refinement does. */
  readonly mayRefine: boolean;
}

const NAMING_KEYWORDS = ['properties', 'required', 'anyOf', 'oneOf', 'allOf', '$ref'];

/** Reads a declaration's arguments. It throws the reason when they cannot be read. */
export function readArguments({ arguments: declared, schema: explicit, handler }: Declaration): Arguments {
  if (isStandardSchema(explicit)) {
    if (declared === undefined) return readStandard(explicit);
    throw new Error('Beside "arguments", its "schema" must be a JSON Schema. Keep one of the two.');
  }
  if (isStandardSchema(declared)) return readStandard(declared, explicit);
  const given = explicit ?? declared;
  if (given === undefined && handler.length > 0) {
    throw new Error('Its handler takes arguments, but none are declared. Add "arguments", or [] if it needs none.');
  }
  const schema = isRecord(given) ? asJsonSchema(given) : schemaFromList(asList(given ?? []));
  return { schema, check: jsonSchemaCheck(schema), needsDefaults: true, mayRefine: isRecord(given) };
}

function readStandard(declared: StandardSchema, explicit?: JsonSchema): Arguments {
  const schema = explicit ?? schemaFromStandard(declared);
  const mayRefine = declared['~standard'].vendor !== SIGNATURE_VENDOR;
  // A signature's validator judges JSON, and makes its own dates afterwards.
  const withDates = dateReviver(mayRefine ? schema : {});
  const check: Arguments['check'] = (value) => declared['~standard'].validate(withDates(value));
  return { schema, check, needsDefaults: false, mayRefine };
}

function asJsonSchema(given: JsonSchema): JsonSchema {
  if (Object.values(given).some(isStandardSchema)) {
    throw new Error('Its "arguments" hold a schema for each field. Wrap them in one, as z.object({ … }) does.');
  }
  if (given.type === 'object' || NAMING_KEYWORDS.some((key) => key in given)) return given;
  throw new Error(
    'Its "arguments" name no fields. List them, as [{ name: "id", type: "string" }], or write [] for none.',
  );
}

function asList<List>(given: List): List {
  if (Array.isArray(given)) return given;
  throw new Error('Its "arguments" must be a Standard Schema, a JSON Schema or a list of declarations.');
}
