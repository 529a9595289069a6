import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { resolvePath } from '@verbport/runner';
import { type OptionsOf, programKeys } from '@verbport/runner/keys';
import * as z from 'zod';
import { sourceName } from './source-name.js';

const text = z.string().min(1);

// Each key of a source is declared once: here, or in the runner's table if the runner acts on it.
const sourceKeys = {
  ...programKeys,
  timeoutSeconds: programKeys.timeoutSeconds.max(604_800),
  module: text.describe('A JavaScript or TypeScript file whose exported functions are served, in place of a program.'),
  catalog: text.describe('A saved catalog or a Fig spec to use in place of reading the program.'),
  adapter: z
    .enum(['commander', 'yargs', 'oclif', 'help'])
    .describe('How to read the program. By default it is detected.'),
  allowGaps: z.boolean().describe('Serve the rest when some commands cannot be read. On by default only for help.'),
};

const NOT_FOR_MODULES = [
  'catalog',
  'adapter',
  'leadingArgs',
  'warm',
  'output',
  'successExitCodes',
  'encoding',
] as const;

/** What one entry of a config's `sources` may hold. */
export const sourceSchema = z
  .strictObject(sourceKeys)
  .partial()
  .superRefine((source, context) => {
    const refuse = (path: string[], message: string): void => context.addIssue({ code: 'custom', path, message });
    if (!source.command === !source.module) refuse([], 'A source needs exactly one of "command" and "module".');
    for (const key of NOT_FOR_MODULES) {
      if (source.module && source[key] !== undefined) refuse([key], 'This is for a "command", not a "module".');
    }
    if (source.catalog && source.adapter) refuse(['adapter'], 'With a "catalog" the program is not read. Remove one.');
  });

/** A source, as a config file has it. */
export interface SourceDescription extends OptionsOf<typeof sourceKeys> {
  /** The first word of every verb id. By default, the name of the program or the module. */
  readonly name?: string;
}

/** A description that has its name, and whose paths are absolute. */
export interface ResolvedSource extends SourceDescription {
  readonly name: string;
  readonly cwd: string;
}

/** Names a source, and resolves its paths against a folder. It starts nothing. */
export function resolveSource(description: SourceDescription, folder = '.'): ResolvedSource {
  const { command, module, catalog } = description;
  const cwd = resolvePath(folder, description.cwd ?? '.');
  return {
    ...description,
    name: description.name ?? sourceName(command ?? [module ?? '']),
    cwd,
    command: command && anchorProgram(command, folder, cwd),
    module: module && resolvePath(folder, module),
    catalog: catalog && resolvePath(folder, catalog),
  };
}

// Only the first word is known to be a path. The program reads the others, in its own folder.
function anchorProgram([program = '', ...args]: readonly string[], folder: string, cwd: string): string[] {
  const path = resolvePath(folder, program);
  const isAnchored = /[/\\]/.test(program) && path !== resolve(cwd, program) && existsSync(path);
  return [isAnchored ? path : program, ...args];
}
