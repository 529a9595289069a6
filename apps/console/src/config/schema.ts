import { settingsSchema } from '@verbport/mcp-server';
import * as z from 'zod';
import { ADAPTERS } from './flags.js';

const PROGRAM_KEYS = ['catalog', 'adapter', 'leadingArgs', 'warm', 'output', 'successExitCodes'] as const;

const text = z.string().min(1);

const sourceSchema = z
  .strictObject({
    command: z
      .array(z.string(), { error: 'Give the command as a list of words, such as ["node", "cli.js"].' })
      .min(1)
      .describe('The program and its fixed arguments. No shell reads them.'),
    module: text.describe(
      'A JavaScript or TypeScript file whose exported functions are served, in place of a program.',
    ),
    catalog: text.describe('A saved catalog or a Fig spec to use in place of reading the program.'),
    adapter: z.enum(ADAPTERS).describe('How to read the program. By default it is detected.'),
    leadingArgs: z.array(z.string()).describe("Arguments that go before each verb's own."),
    cwd: text.describe("The folder that it runs in. By default, the config's."),
    env: z.record(text, z.string()).describe('Variables added to its environment.'),
    inheritEnv: z.array(text).describe('The only variables that it inherits, beside PATH. A final * matches a prefix.'),
    timeoutSeconds: z.number().positive().max(604_800).describe('How long a call may last. By default, an hour.'),
    maxRunning: z.int().positive().describe('The most of its calls that may run at once.'),
    warm: z.boolean().describe('Whether a Node program is loaded ahead of its calls. On by default.'),
    allowGaps: z.boolean().describe('Serve the rest when some commands cannot be read. On by default only for help.'),
    output: z.enum(['text', 'json']).describe('"json" declares that it prints JSON on stdout.'),
    successExitCodes: z.array(z.int().min(0)).describe('Exit statuses that mean success, beside 0.'),
  })
  .partial()
  .superRefine((source, context) => {
    const refuse = (path: string[], message: string): void => context.addIssue({ code: 'custom', path, message });
    if (!source.command === !source.module) refuse([], 'A source needs exactly one of "command" and "module".');
    for (const key of PROGRAM_KEYS) {
      if (source.module && source[key] !== undefined) refuse([key], 'This is for a "command", not a "module".');
    }
    if (source.catalog && source.adapter) refuse(['adapter'], 'With a "catalog" the program is not read. Remove one.');
  });

/** What verbport.config.json may hold. */
export const configSchema = z.strictObject({
  $schema: z.string().describe('Where an editor finds this schema.').optional(),
  version: z.literal(1).describe('The version of this format.'),
  sources: z
    .record(z.string().regex(/^[^\s*]+$/, 'A name cannot hold a space or a *.'), sourceSchema)
    .refine((sources) => Object.keys(sources).length > 0, 'Add a source, such as "git": { "command": ["git"] }.')
    .describe('What is served, by name. The name is the first word of every verb id.'),
  ...settingsSchema.shape,
});

/** A config, once it has been checked. */
export type Config = z.infer<typeof configSchema>;

/** One entry of `sources`. */
export type SourceConfig = z.infer<typeof sourceSchema>;

/** The JSON Schema that editors read. The two `allow` keys tell them what the reader accepts beyond JSON. */
export function configJsonSchema(): Record<string, unknown> {
  const schema = z.toJSONSchema(configSchema, { target: 'draft-7', io: 'input' });
  return { title: 'Verbport config', allowComments: true, allowTrailingCommas: true, ...schema };
}
