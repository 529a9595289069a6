import { settingsSchema } from '@verbport/mcp-server';
import { sourceSchema } from '@verbport/sources';
import * as z from 'zod';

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

/** The JSON Schema that editors read. The two `allow` keys tell them what the reader accepts beyond JSON. */
export function configJsonSchema(): Record<string, unknown> {
  const schema = z.toJSONSchema(configSchema, { target: 'draft-7', io: 'input' });
  return { title: 'Verbport config', allowComments: true, allowTrailingCommas: true, ...schema };
}
