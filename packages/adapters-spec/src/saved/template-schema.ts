import {
  type ArgvPart,
  type Encoding,
  type Fallback,
  isJson,
  type Json,
  messageOf,
  type Reject,
  type Separator,
  type Slot,
} from '@verbport/schema-core';
import * as z from 'zod';
import { oneOf, type SchemaPerKey, strictObject } from './strict-object.js';

/** Any JSON value. */
export const jsonSchema = z.custom<Json>(isJson, 'Give a JSON value.');

const pattern = z.string().superRefine((source, context) => {
  try {
    new RegExp(source);
  } catch (error) {
    context.addIssue({ code: 'custom', message: messageOf(error) });
  }
});

/** Values that a parser would misread. */
export const rejectSchema = strictObject<Reject>(
  'Reject',
  'Values that the program would misread, and that are refused.',
  {
    equals: z.array(jsonSchema).optional(),
    pattern: pattern.optional(),
    at: oneOf<Reject['at']>({ first: true, last: true, rest: true }).optional(),
    respelt: z.boolean().optional(),
    reason: z.string(),
  },
);

const encodingFields: SchemaPerKey<Encoding> = {
  join: oneOf<Encoding['join']>({ '=': true, ' ': true, '': true }).optional(),
  quote: z.string().optional(),
};

const variantSchema = strictObject<NonNullable<Slot['variants']>[number]>(
  'Variant',
  'How to write values that match a pattern.',
  {
    pattern,
    ...encodingFields,
  },
);

const placementFields: SchemaPerKey<Omit<Fallback, 'rejects'>> = {
  ...encodingFields,
  flag: z.string().min(1).optional(),
  list: oneOf<Slot['list']>({ repeat: true, spread: true, comma: true }).optional(),
  variants: z.array(variantSchema).optional(),
  skippable: z.boolean().optional(),
  after: z.string().optional(),
  nest: z.string().optional(),
  distinct: z.boolean().optional(),
  takesNext: oneOf<Slot['takesNext']>({ apart: true, always: true, maybe: true, later: true }).optional(),
  aliasTakes: z.record(z.string(), z.enum(['none', 'value'])).optional(),
  endsOptions: z.boolean().optional(),
  floats: z.boolean().optional(),
  dashed: pattern.optional(),
  keepsOrder: z.boolean().optional(),
};

const fallbackSchema = strictObject<Fallback>('Fallback', 'A second way to write a value, tried if one is refused.', {
  ...placementFields,
  rejects: z.array(rejectSchema).optional(),
});

const slotSchema = strictObject<Slot>('Slot', 'Where one parameter goes, if it is supplied.', {
  parameter: z.string(),
  ...placementFields,
  fallback: fallbackSchema.optional(),
});

const separatorSchema = strictObject<Separator>('Separator', 'The token that ends options, sent where it is needed.', {
  separator: z.string().min(1),
  always: z.boolean().optional(),
});

/** One step of a command line. */
export const argvPartSchema: z.ZodType<ArgvPart> = z.union([z.string(), slotSchema, separatorSchema], {
  error: 'Give a literal token, or an object with "parameter" or "separator".',
});
