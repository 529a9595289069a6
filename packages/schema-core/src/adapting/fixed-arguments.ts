import type { Catalog, Verb } from '../catalog.js';

type VerbsAndGaps = Pick<Catalog, 'verbs' | 'gaps'>;

/** What the words that stand before every call mean to this program: the `db` of `serve -- shop db`. */
export interface FixedArguments {
  /** The commands that they select. */
  readonly path: readonly string[];
  /** How many positionals they fill. */
  readonly operands: number;
}

/** The part of a tree that is left to choose from, with paths and command lines that begin after the fixed words. */
export function belowFixedArguments(tree: VerbsAndGaps, fixed: FixedArguments): VerbsAndGaps {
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
  const { aliases = [], argv = [], twinOf, ...rest } = verb;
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
    ...(twinOf && fixed.path.every((name, at) => twinOf[at] === name) && { twinOf: twinOf.slice(fixed.path.length) }),
    ...(ownAliases.length > 0 && { aliases: ownAliases }),
    parameters: verb.parameters.filter(({ name }) => kept.some((part) => isSlotOf(part, name))),
    argv: kept,
  };
}

function isSlotOf(part: NonNullable<Verb['argv']>[number], name: string): boolean {
  return typeof part === 'object' && 'parameter' in part && part.parameter === name;
}
