import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { setupError } from '@verbport/schema-core';
import type { SourceFlags } from './flags.js';
import type { SourceConfig } from './schema.js';
import { sourceName } from './source-name.js';

interface BasePlan extends Omit<SourceConfig, 'command' | 'module'> {
  readonly name: string;
  readonly cwd: string;
  /** The variables that hold our own secrets. */
  readonly withholdEnv: readonly string[];
}

/** A program to read and serve, with absolute paths. */
export interface ProgramPlan extends BasePlan {
  readonly command: readonly string[];
}

/** A source to read and serve: a program, or a module of functions. */
export type SourcePlan = ProgramPlan | (BasePlan & { readonly module: string });

/** The sources that a command line names, as a config would have them. */
export function namedSources(flags: SourceFlags, program: readonly string[]): [string, SourceConfig][] {
  const { name, module, catalog, adapter } = flags;
  const hasProgram = program.length > 0;
  if (catalog !== undefined && (!hasProgram || adapter)) {
    throw setupError('usage', '--catalog needs the program that it describes, after "--", and no --adapter.');
  }
  if (name !== undefined && !hasProgram && module === undefined) {
    throw setupError('usage', '--name needs a program after "--", or --module. A config names its sources itself.');
  }
  const sources: [string, SourceConfig][] = [];
  if (hasProgram) sources.push([name ?? sourceName(program), { command: [...program], catalog }]);
  if (module !== undefined) sources.push([(!hasProgram && name) || sourceName([module]), { module }]);
  return sources;
}

/** Settles a source's paths against the folder that they are relative to, and lays the flags over it. */
export function planSource(
  [name, { command = [], module, ...source }]: readonly [string, SourceConfig],
  context: { readonly folder: string; readonly flags: SourceFlags; readonly withholdEnv: readonly string[] },
): SourcePlan {
  const { folder, flags, withholdEnv } = context;
  const base = {
    ...source,
    name,
    withholdEnv,
    cwd: resolve(folder, source.cwd ?? '.'),
    allowGaps: flags.allowGaps ?? source.allowGaps,
  };
  if (module !== undefined) return { ...base, module: resolve(folder, module) };
  const catalog = source.catalog === undefined || flags.adapter ? undefined : resolve(folder, source.catalog);
  const anchored = base.cwd === folder ? command : anchorProgram(command, folder);
  return { ...base, command: anchored, catalog, adapter: flags.adapter ?? source.adapter };
}

// Only the first word is known to be a path. The program reads the others, in its own folder.
function anchorProgram([program = '', ...args]: readonly string[], folder: string): string[] {
  const path = resolve(folder, program);
  return [/[/\\]/.test(program) && existsSync(path) ? path : program, ...args];
}
