import { existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { resolvePath, resolveSandbox } from '@verbport/runner';
import { type OptionsOf, programKeys, sandboxKey } from '@verbport/runner/keys';
import * as z from 'zod';
import { isPackFile } from './pack/choose-pack.js';
import { sourceName } from './source-name.js';
import { taskKindOf, taskSourceName } from './tasks/task-runner.js';

const text = z.string().min(1);
const VARIABLE_FORMS = 'Expected text, { "env": "NAME" } or { "file": "PATH" }.';

// Each key of a source is declared once: here, or in the runner's table if the runner acts on it.
const sourceKeys = {
  ...programKeys,
  timeoutSeconds: programKeys.timeoutSeconds.max(604_800),
  env: z
    .record(
      text,
      z.union([z.string(), z.strictObject({ env: text }), z.strictObject({ file: text })], { error: VARIABLE_FORMS }),
    )
    .describe('Variables added to its environment. A secret is given as { "env": "NAME" } or { "file": "PATH" }.'),
  description: text.max(300).describe('One line that tells the agent what the source is for.'),
  pack: z
    .union([text, z.literal(false)])
    .describe('What is known of its program: the name of a shipped pack, the path of a file, or false for none.'),
  sandbox: sandboxKey.describe("Its own sandbox. Its paths add to those of the config's, and its other keys win."),
  optional: z.boolean().describe('If it cannot be read, the other sources are still served.'),
  tasks: text.describe('A package.json, Makefile, justfile or folder of scripts, whose tasks are served.'),
  module: text.describe('A JavaScript or TypeScript file whose exported functions are served, in place of a program.'),
  catalog: text.describe('A saved catalog, a Fig spec or a usage spec to use in place of reading the program.'),
  adapter: z
    .enum(['commander', 'yargs', 'oclif', 'help'])
    .describe('How to read the program. By default it is detected.'),
  allowGaps: z
    .boolean()
    .describe('Serve the rest when some commands cannot be read. On by default for help, specs and tasks.'),
};

const KINDS = ['command', 'module', 'tasks'] as const;
const FOR_COMMANDS = ['catalog', 'adapter', 'leadingArgs', 'warm'] as const;
const NOT_FOR = {
  module: [...FOR_COMMANDS, 'output', 'successExitCodes', 'encoding', 'roots', 'unlisted'],
  tasks: FOR_COMMANDS,
} as const;

/** What one entry of a config's `sources` may hold. */
export const sourceSchema = z
  .strictObject(sourceKeys)
  .partial()
  .superRefine((source, context) => {
    const refuse = (path: string[], message: string): void => context.addIssue({ code: 'custom', path, message });
    const [kind, ...others] = KINDS.filter((key) => source[key]);
    if (!kind || others.length > 0) refuse([], 'A source needs exactly one of "command", "module" and "tasks".');
    for (const key of kind && kind !== 'command' ? NOT_FOR[kind] : []) {
      if (source[key] !== undefined)
        refuse([key], `This is for a "command", not ${kind === 'module' ? 'a ' : ''}"${kind}".`);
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
  const { command, module, catalog, pack } = description;
  const tasks = description.tasks && resolvePath(folder, description.tasks);
  const ownFolder = tasks && taskKindOf(tasks) !== 'scripts' ? dirname(tasks) : '.';
  const cwd = resolvePath(folder, description.cwd ?? ownFolder);
  const variables = Object.entries(description.env ?? {}).map(([name, value]) => [
    name,
    typeof value === 'object' && 'file' in value ? { file: resolvePath(folder, value.file) } : value,
  ]);
  return {
    ...description,
    name: description.name ?? (tasks ? taskSourceName(tasks) : sourceName(command ?? [module ?? ''])),
    cwd,
    roots: description.roots?.map((root) => resolvePath(folder, root)),
    env: description.env && Object.fromEntries(variables),
    tasks,
    pack: isPackFile(pack) ? resolvePath(folder, pack) : pack,
    sandbox: resolveSandbox(description.sandbox, folder),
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
