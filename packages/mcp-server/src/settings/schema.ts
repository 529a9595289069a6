import { effectSelectorsSchema, examplesSchema } from '@verbport/packs/schema';
import { sandboxKey } from '@verbport/runner/keys';
import * as z from 'zod';
import { flag } from './flags.js';
import { teamSettings } from './team-schema.js';

const selectors = z.array(z.string().min(1));
const file = z.string().min(1);
const count = z.int().positive();
const seconds = z.number().positive().max(1_000_000);
const effect = z.enum(['read', 'write', 'destructive']);

const constraint = z.strictObject({
  select: z.string().min(1),
  oneOf: z
    .array(z.union([z.string(), z.number(), z.boolean()]))
    .min(1)
    .optional(),
  pattern: z.string().optional(),
  value: z.json().optional(),
  within: z.array(file).min(1).optional(),
  optional: z.boolean().optional(),
});

const override = z.strictObject({
  select: z.string().min(1),
  type: z.enum(['string', 'integer', 'number', 'boolean']).optional(),
  multiple: z.boolean().optional(),
  required: z.boolean().optional(),
  help: z.string().optional(),
});

/** A persona, as a config file has it. */
export const personaSchema = z.strictObject({
  allow: selectors.optional(),
  maxEffect: effect.optional(),
  document: file.optional(),
});

/** An identity probe, as a config file has it. */
export const identitySchema = z.strictObject({
  command: z.array(z.string()).min(1),
  required: z.boolean().optional(),
  parameters: selectors.optional().describe('Parameters that make a call act as another profile.'),
  source: z.string().optional(),
  cwd: file.optional(),
  env: z.record(z.string(), z.string()).optional(),
  timeoutSeconds: seconds.optional(),
});

const token = z
  .strictObject({
    env: z.string().min(1).optional(),
    sha256: z
      .string()
      .regex(/^[0-9a-f]{64}$/i, 'Expected 64 hexadecimal digits')
      .optional(),
    persona: z.string().optional(),
  })
  .refine(({ env, sha256 }) => (env === undefined) !== (sha256 === undefined), 'Give either "env" or "sha256"');

const http = z.strictObject({
  allowedHosts: z.array(z.string().min(1)).optional(),
  allowedOrigins: z.array(z.string().min(1)).optional(),
  maxBodyBytes: count.optional(),
  requestsPerSecond: count.optional(),
  maxConnections: count.optional(),
  maxOpenPerCaller: count.optional(),
  idleSeconds: seconds.optional(),
  drainSeconds: seconds.optional(),
});

/** Every key of a config file but `version` and `sources`. A setting's type, flag, help and JSON Schema follow from here. */
export const settingsSchema = z.strictObject({
  guard: flag(
    z
      .boolean()
      .optional()
      .describe("Switches on each program's pack, a sandbox where one works, and masks for secrets."),
    '--guard',
  ),
  surface: flag(
    z
      .string()
      .optional()
      .describe('"core" (the default) lists a few tools and search; "full" lists every verb as a tool.'),
    '--surface <mode>',
  ),
  core: selectors.optional().describe('The verbs that the core surface lists as tools.'),
  toolsets: z.record(z.string(), selectors).optional().describe('Named groups of verbs that an agent can activate.'),
  activeToolsets: flag(
    z.array(z.string()).optional().describe('Toolsets whose verbs are listed as tools from the start.'),
    '--toolset <name>',
  ),
  effects: z
    .strictObject({
      read: flag(effectSelectorsSchema.optional().describe('Verbs that change nothing.'), '--read <selector>'),
      write: effectSelectorsSchema.optional(),
      destructive: effectSelectorsSchema.optional(),
    })
    .optional()
    .describe('What verbs do. Reads and writes run; a destructive call asks a person.'),
  examples: examplesSchema.optional().describe('Command lines, under the decision that each must get.'),
  undeclared: z.enum(['write', 'ask', 'deny']).optional().describe('What becomes of a verb with no declared effect.'),
  deny: flag(selectors.optional().describe('Verbs or parameters that can never be used.'), '--deny <selector>'),
  constraints: z.array(constraint).optional().describe('Limits on the values of parameters.'),
  allowStdin: selectors.optional().describe('Constrained verbs that may still be given stdin.'),
  filters: z.boolean().optional().describe('false allows only served verbs after a | in a command line.'),
  redirects: z.array(z.string().min(1)).optional().describe('Folders in which >, >> and < may name a file.'),
  overrides: z.array(override).optional().describe('Corrections to the parameters that were read from a program.'),
  secrets: selectors.optional().describe('More parameters to mask in forms, messages and the audit log.'),
  maskOutput: z.boolean().optional().describe('Masks secrets in what programs print.'),
  aliases: z.record(z.string(), z.array(z.string())).optional().describe('For a selector, more words for search.'),
  confirm: flag(
    z
      .enum(['ask', 'client', 'queue'])
      .optional()
      .describe('Who approves a destructive call: we "ask", the "client" does, or it waits in the "queue".'),
    '--confirm <who>',
  ),
  personas: z.record(z.string(), personaSchema).optional().describe('Roles: a scope, a highest effect and a document.'),
  persona: flag(z.string().optional().describe('The persona in force.'), '--persona <name>'),
  sandbox: flag(
    sandboxKey
      .optional()
      .describe('Lets the kernel enforce effects: a read cannot write, and a write stays in the project.'),
    '--sandbox',
  ),
  readOnly: flag(z.boolean().optional().describe('Runs only reads.'), '--read-only'),
  rules: z.array(file).optional().describe('Files that harness_load delivers verbatim.'),
  workflows: file.optional().describe('A folder of Markdown files to offer as prompts.'),
  disclosure: z.string().optional().describe('Replaces the notice that results go to the provider of the model.'),
  locale: z.string().optional().describe('The language of that notice, such as "es".'),
  identity: identitySchema.optional().describe('A command that prints the active profile.'),
  audit: z
    .union([file, z.strictObject({ file, maxBytes: count.optional() })])
    .optional()
    .describe('A file that records each call and refusal.'),
  answerWithinSeconds: seconds.optional().describe('After this long a call goes on as a job. The default is 45.'),
  maxRunning: count.optional().describe('How many calls run at once. The default is 8.'),
  maxPerCaller: count.optional().describe('How many calls one caller may have running or waiting. The default is 64.'),
  prefix: z
    .string()
    .regex(/^[a-z][a-z0-9_]*$/, 'Expected lower-case letters, digits and _')
    .optional()
    .describe('A name to put before those of the built-in tools.'),
  toolNameLength: z.int().min(16).max(128).optional().describe('The longest tool name. The default is 40.'),
  schemaProfile: flag(
    z.enum(['standard', 'portable']).optional().describe('"portable" suits clients with strict schemas.'),
    '--schema-profile <profile>',
  ),
  tokens: z.record(z.string(), token).optional().describe('The bearer tokens of an HTTP server, by caller.'),
  http: http.optional().describe('The hosts, origins and limits of an HTTP server.'),
  ...teamSettings,
});
