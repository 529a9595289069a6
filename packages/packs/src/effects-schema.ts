import * as z from 'zod';

const text = z.string().min(1);
const names = z.array(text);

const valueTest = z.union([
  z.string(),
  z.number(),
  z.boolean(),
  z.strictObject({
    pattern: z.string().describe('A regular expression that the whole value must match.'),
    ignoreCase: z.boolean().optional(),
    not: z.boolean().optional().describe('Selects the values that do not match.'),
  }),
]);

const callSelector = z.strictObject({
  verb: z.union([text, names.min(1)]).describe('One or more selectors with no flag.'),
  with: z
    .record(text, z.union([...valueTest.options, z.array(valueTest).min(1)]))
    .optional()
    .describe('Each of these parameters has such a value, as given or by its default.'),
  any: names.min(1).optional().describe('At least one of these is supplied.'),
  without: names.optional().describe('None of these is supplied.'),
  only: names.optional().describe('No other parameter is supplied.'),
  because: text.optional().describe('The reason that a decision gives.'),
});

/** One list of `effects`, in a pack or a config: selectors, and objects that select calls by their values. */
export const effectSelectorsSchema = z.array(z.union([text, callSelector]));

/** The `examples` of a pack or a config. */
export const examplesSchema = z
  .strictObject({
    read: names.describe('Lines that must run unasked, and count as reads.'),
    allow: names.describe('Lines that must run unasked.'),
    ask: names.describe('Lines that must ask a person.'),
    refuse: names.describe('Lines that must be refused.'),
  })
  .partial();
