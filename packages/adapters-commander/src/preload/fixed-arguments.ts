import type { Catalog, Verb } from '@verbport/schema-core';
import { type OptionView, viewCommand } from '../command-view.js';
import { findExecutable, isFile, SCRIPT_ENDING } from './program-files.js';

type Tree = Pick<Catalog, 'verbs' | 'gaps'>;

/** What the words that stand before every call mean to this program: the `db` of `serve -- shop db`. */
export interface FixedArguments {
  /** The commands that they select. */
  readonly path: readonly string[];
  /** How many positionals they fill. */
  readonly operands: number;
  /** They name another program, so this one is a launcher, and not the program that was asked for. */
  readonly namesProgram: boolean;
}

/** Sorts the fixed words as commander would, and runs none of the program's code. */
export function readFixedArguments(program: object, tokens: readonly string[]): FixedArguments {
  let command = viewCommand(program);
  const options: OptionView[] = [...command.options];
  const path: string[] = [];
  const operands: string[] = [];
  for (let at = 0; at < tokens.length; at++) {
    const token = tokens[at] as string;
    const child = command.children.find(({ name, aliases }) => name === token || aliases.includes(token));
    if (child && operands.length === 0) {
      path.push(child.name);
      command = viewCommand(child.command);
      options.push(...command.options);
    } else if (!token.startsWith('-')) operands.push(token);
    else if (options.some(({ short, long, required }) => required && (token === short || token === long))) at++;
  }
  return { path, operands: operands.length, namesProgram: operands.some(isProgram) };
}

/** The part of a tree that is left to choose from, with paths and command lines that begin after the fixed words. */
export function belowFixedArguments(tree: Tree, fixed: FixedArguments): Tree {
  const depth = fixed.path.length;
  if (depth + fixed.operands === 0) return tree;
  const isBelow = ({ path }: { readonly path: readonly string[] }): boolean =>
    fixed.path.every((name, at) => path[at] === name) && (fixed.operands === 0 || path.length === depth);
  return {
    verbs: tree.verbs.filter(isBelow).map((verb) => shorten(verb, fixed)),
    gaps: tree.gaps.filter(isBelow).map((gap) => ({ ...gap, path: gap.path.slice(depth) })),
  };
}

function shorten(verb: Verb, fixed: FixedArguments): Verb {
  const { aliases = [], argv = [], ...rest } = verb;
  const path = verb.path.slice(fixed.path.length);
  const lastFixedName = argv.flatMap((part, at) => (typeof part === 'string' ? [at] : []))[fixed.path.length - 1] ?? -1;
  const filled = verb.parameters
    .filter(({ kind, multiple }) => kind === 'positional' && !multiple)
    .slice(0, fixed.operands);
  const kept = argv.slice(lastFixedName + 1).filter((part) => !filled.some(({ name }) => isSlotOf(part, name)));
  const ownAliases = path.length === 0 ? [] : aliases.filter((alias) => !alias.includes(' '));
  return {
    ...rest,
    path,
    ...(ownAliases.length > 0 && { aliases: ownAliases }),
    parameters: verb.parameters.filter(({ name }) => kept.some((part) => isSlotOf(part, name))),
    argv: kept,
  };
}

function isSlotOf(part: NonNullable<Verb['argv']>[number], name: string): boolean {
  return typeof part === 'object' && 'parameter' in part && part.parameter === name;
}

function isProgram(operand: string): boolean {
  // Some launchers take a whole command line as one word.
  const word = isFile(operand) ? operand : (operand.split(' ')[0] ?? '');
  const isScript = SCRIPT_ENDING.test(word) ? isFile(word) : isFile(`${word}.js`) || isFile(`${word}.ts`);
  return isScript || findExecutable(word) !== undefined;
}
