import * as z from 'zod';
import { effectSelectorsSchema, examplesSchema } from './effects-schema.js';

const text = z.string().min(1);
const texts = z.array(text);
const variables = z.record(text, z.string());

const need = z
  .strictObject({
    verbs: texts.describe('The verbs that need this. By default, all.'),
    effect: z.enum(['read', 'write', 'destructive']).describe('Only calls with this effect need it.'),
    successExitCodes: z.array(z.int().min(0)).describe('Exit statuses that are answers, and not failures.'),
    env: variables.describe('Variables to set.'),
    appendEnv: variables.describe('Text to add, after a space, to variables that hold a list of options.'),
    argsBefore: texts.describe("Arguments that go before the call's own."),
    argsAfter: texts.describe("Arguments that go after the call's own, unless it has them already."),
    sandbox: z.strictObject({ read: texts, write: texts, network: z.boolean() }).partial(),
  })
  .partial();

const option = z.string().regex(/^-[^\s=]+(, -[^\s=]+)*([ =]<[^<>]+>|\[=<[^<>]+>\])?(: .+)?$/, {
  error: 'Write an option as in "-o, --output=<file>: Where to write", "--color[=<when>]" or "--staged".',
});

/** What a pack's file may hold. Each selector and example starts with the name of one of its `programs`. */
export const packSchema = z.strictObject({
  version: z.literal(1).describe('The version of this format.'),
  programs: texts.min(1).describe('The names of the executables that it describes.'),
  otherNames: z.record(text, text).optional().describe('Executables that work as one of the programs does.'),
  verbs: z.record(text, text).optional().describe('Commands that the help does not list, each with its summary.'),
  aliases: z.record(text, texts).optional().describe('By verb, other names for its last word, or other whole paths.'),
  options: z.record(text, z.array(option)).optional().describe('By verb, the options that its help does not list.'),
  patterns: variables.optional().describe('Regular expressions that other patterns use, as (?&name).'),
  effects: z
    .strictObject({ read: effectSelectorsSchema, write: effectSelectorsSchema, destructive: effectSelectorsSchema })
    .partial(),
  secrets: texts.optional().describe('More parameters to mask.'),
  identity: z
    .strictObject({
      args: texts.describe('The arguments that make the program print its active profile.'),
      parameters: texts.optional().describe('The parameters that make a call act as another profile.'),
    })
    .optional(),
  env: variables.optional().describe("Variables for every call. The source's own `env` wins."),
  needs: z.array(need).optional().describe('What some calls need in order to work well.'),
  examples: examplesSchema.optional(),
});

/** A pack's file, once it has been checked. */
export type PackFile = z.infer<typeof packSchema>;
