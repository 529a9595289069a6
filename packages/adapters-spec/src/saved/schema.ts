import type {
  Case,
  Catalog,
  Effect,
  Field,
  Gap,
  JsonObject,
  Parameter,
  Shape,
  ValueType,
  Verb,
} from '@verbport/schema-core';
import * as z from 'zod';
import { definitions, oneOf, type SchemaPerKey, strictObject } from './strict-object.js';
import { argvPartSchema, jsonSchema, rejectSchema } from './template-schema.js';

/** A catalog as a file holds it. An editor reads `$schema`, and `inspect` adds `adapter`. */
interface SavedCatalog extends Omit<Catalog, 'gaps'> {
  readonly $schema?: string;
  readonly adapter?: string;
  readonly gaps?: Catalog['gaps'];
}

const word = z.string().min(1);
const mark = z.boolean().optional();
const bound = z.number().optional();
const count = z.int().min(0).optional();
const effect = oneOf<Effect>({ read: true, write: true, destructive: true }).optional();
const nestedShape: z.ZodType<Shape> = z.lazy(() => shapeSchema);
const nestedField: z.ZodType<Field> = z.lazy(() => fieldSchema);
const nestedParameter: z.ZodType<Parameter> = z.lazy(() => parameterSchema);

const shapeFields: SchemaPerKey<Shape> = {
  type: oneOf<ValueType>({ string: true, integer: true, number: true, boolean: true, object: true, any: true }),
  multiple: mark,
  nullable: mark,
  choices: z.array(jsonSchema).optional(),
  default: jsonSchema.optional(),
  help: z.string().optional(),
  minimum: bound,
  maximum: bound,
  exclusiveMinimum: bound,
  exclusiveMaximum: bound,
  minLength: count,
  maxLength: count,
  pattern: z.string().optional(),
  minItems: count,
  maxItems: count,
  tuple: z.array(nestedShape).optional(),
  element: nestedShape.optional(),
  fields: z.array(nestedField).optional(),
  values: nestedShape.optional(),
  anyOf: z.array(nestedShape).optional(),
};

const shapeSchema = strictObject<Shape>('Shape', 'What a value may be.', shapeFields);
const fieldSchema = strictObject<Field>('Field', 'A named value.', {
  name: z.string(),
  ...shapeFields,
  required: mark,
});

const caseSchema = strictObject<Case>('Case', 'What a verb takes when one parameter has certain values.', {
  when: z.array(jsonSchema),
  whenAbsent: mark,
  parameters: z.array(nestedParameter),
});

const parameterSchema = strictObject<Parameter>(
  'Parameter',
  'One named input. Unless "kind" says so, it is an option.',
  {
    name: z
      .string()
      .regex(/^[a-z0-9_]+(\.[a-z0-9_]+)*$/, 'Write the name in snake_case, and the real spelling in "flag".'),
    kind: oneOf<Parameter['kind']>({ positional: true, option: true }).optional(),
    ...shapeFields,
    required: mark,
    flag: word.optional(),
    offFlag: word.optional(),
    offAliases: z.array(word).optional(),
    flagAliases: z.array(word).optional(),
    takes: oneOf<Parameter['takes']>({ none: true, optional: true, value: true }).optional(),
    requiredWith: word.optional(),
    cases: z.array(caseSchema).optional(),
    effect,
    secret: mark,
    inherited: mark,
    implies: z.record(word, jsonSchema).optional(),
    offImplies: z.record(word, jsonSchema).optional(),
    standsFor: z.record(word, jsonSchema).optional(),
    readsOptions: mark,
    fromStdin: mark,
    runsCommand: mark,
    endsWith: z.array(word).optional(),
    rejects: z.array(rejectSchema).optional(),
  },
);

const verbSchema = strictObject<Verb>('Verb', 'One command. With no "argv" it is sent as path, positionals, options.', {
  path: z.array(word),
  aliases: z.array(word).optional(),
  twinOf: z.array(word).optional(),
  keywords: z.array(word).optional(),
  summary: z.string(),
  effect,
  parameters: z.array(parameterSchema),
  argv: z.array(argvPartSchema).optional(),
  argumentFilePrefix: word.optional(),
  ordered: mark,
  operandsEndOptions: mark,
  pathEndsOptions: mark,
  mayRepeat: mark,
  readsFalse: mark,
  shortValues: oneOf<Verb['shortValues']>({ 'joined-or-equals': true, equals: true, none: true }).optional(),
});

const gapSchema = strictObject<Gap>('Gap', 'A command that could not be read.', {
  path: z.array(z.string()),
  reason: z.string(),
  skipped: mark,
});

/** The saved format. */
export const catalogSchema = strictObject<SavedCatalog>(undefined, "A Verbport catalog: one program's commands.", {
  $schema: z.string().optional(),
  version: z.literal(1),
  name: word,
  adapter: z.string().optional(),
  verbs: z.array(verbSchema),
  gaps: z.array(gapSchema).optional(),
});

/** The JSON Schema of a saved catalog, for editors. The package also ships it as `catalog.schema.json`. */
export function catalogJsonSchema(): JsonObject {
  return z.toJSONSchema(catalogSchema, {
    metadata: definitions,
    unrepresentable: 'any',
    target: 'draft-7',
  }) as JsonObject;
}
