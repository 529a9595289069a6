import type { Verb } from '@verbport/schema-core';
import * as z from 'zod';

// The one view of Fig's format. It keeps what decides a command line, so no generator gets any further.

function oneOrMany<Item>(item: z.ZodType<Item>): z.ZodType<Item[]> {
  return z.preprocess((value) => [value].flat().filter((one) => one !== undefined && one !== null), z.array(item));
}

const flag = z.boolean().optional();
const text = z.string().default('').catch('');
const names = oneOrMany(z.string());
const suggestion = z.union([z.string(), z.object({ name: names, hidden: flag })]);

// What a usage spec says and Fig's format cannot.
const usage = z
  .object({
    effect: z.enum(['read', 'write', 'destructive']).optional(),
    choices: z.array(z.string()).optional(),
    doubleDash: z.string().optional(),
  })
  .optional()
  .catch(undefined);

const argumentSchema = z.object({
  name: text,
  description: text,
  isOptional: flag,
  isVariadic: flag,
  isCommand: flag,
  isDangerous: flag,
  usage,
  default: z.coerce.string().optional(),
  suggestions: oneOrMany(suggestion).catch([]),
});

const optionSchema = z.object({
  name: names,
  description: text,
  args: oneOrMany(argumentSchema),
  hidden: flag,
  isRequired: flag,
  isPersistent: flag,
  isDangerous: flag,
  usage,
  isRepeatable: z.union([z.boolean(), z.number()]).optional(),
  requiresEquals: flag,
  requiresSeparator: z.union([z.boolean(), z.string()]).optional(),
});

const directivesSchema = z.object({
  flagsArePosixNoncompliant: flag,
  optionsMustPrecedeArguments: flag,
  optionArgSeparators: names.optional(),
});

const commandSchema = z.object({
  description: text,
  subcommands: oneOrMany(z.unknown()),
  options: oneOrMany(optionSchema),
  args: oneOrMany(argumentSchema),
  isDangerous: flag,
  usage,
  requiresSubcommand: flag,
  parserDirectives: directivesSchema.optional(),
  generateSpec: z.unknown().optional(),
});

const labelSchema = z.object({ name: names, hidden: flag, usage }).catch({ name: [] });

export type FigArgument = z.infer<typeof argumentSchema>;
export type FigOption = z.infer<typeof optionSchema>;
export type FigDirectives = z.infer<typeof directivesSchema>;
export type FigCommand = z.infer<typeof commandSchema>;

/** The effect that a spec declares for a command, an option or an argument. */
export function effectOf({ isDangerous, usage }: Pick<FigArgument, 'isDangerous' | 'usage'>): Pick<Verb, 'effect'> {
  const effect = isDangerous ? 'destructive' : usage?.effect;
  return effect ? { effect } : {};
}

/** What a subcommand is called, which its parent needs even when the rest cannot be read. */
export function readLabel(value: unknown): z.infer<typeof labelSchema> {
  return labelSchema.parse(value);
}

/** One command, with its subcommands still unread. Throws the reason when it is malformed. */
export function readCommand(value: unknown): FigCommand {
  const parsed = commandSchema.safeParse(value);
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  throw new Error(`its spec is malformed at ${issue?.path.join('.')} (${issue?.message})`);
}
