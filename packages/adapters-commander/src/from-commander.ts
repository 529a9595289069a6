import type { Environment } from '@verbport/schema-core';
import { type Catalog, declareVerbs, setupError, unknownName, type VerbDeclaration } from '@verbport/schema-core';
import { isCommand, nameOf, viewCommand } from './command-view.js';
import { readTree } from './read-tree.js';

/** A `Command` of any commander from 2 to 15. */
export interface CommanderProgram {
  readonly parse: (...args: never[]) => unknown;
}

/** Options of `fromCommander`. Commands are named by their path: `'order list'`, or `''` for the root. */
export interface FromCommanderOptions {
  /** The source's name. The default is the program's own. */
  readonly name?: string;
  /** Commands to leave out, with all below them. */
  readonly omit?: readonly string[];
  /** What commander cannot say: effects, more names, search words and secrets. */
  readonly verbs?: Readonly<Record<string, VerbDeclaration>>;
  /** Pass `process.env`, and no default that came from it is shown. */
  readonly env?: Environment;
}

/** Reads a program's command tree. It runs no handler, hook or value parser, and changes nothing. */
export function fromCommander(program: CommanderProgram, options: FromCommanderOptions = {}): Catalog {
  if (!isCommand(program)) {
    throw setupError('not_commander', 'fromCommander needs a commander Command, such as `new Command()` gives.');
  }
  const omitted = (options.omit ?? []).map((key) => resolvePath(program, key));
  const isKept = ({ path }: { readonly path: readonly string[] }): boolean =>
    !omitted.some((above) => (above.length === 0 ? path.length === 0 : above.every((name, at) => path[at] === name)));
  const { verbs, gaps } = readTree(program, { environment: options.env ?? {} });
  return {
    version: 1,
    name: options.name ?? (nameOf(program) || 'program'),
    verbs: declareVerbs(verbs, options.verbs ?? {}).filter(isKept),
    gaps: gaps.filter(isKept),
  };
}

function resolvePath(program: object, key: string): string[] {
  let command = program;
  return (key.match(/\S+/g) ?? []).map((token) => {
    const { children } = viewCommand(command);
    const child = children.find(({ name, aliases }) => name === token || aliases.includes(token));
    const names = children.map(({ name }) => name);
    if (!child) throw unknownName('"omit"', token, names);
    command = child.command;
    return child.name;
  });
}
