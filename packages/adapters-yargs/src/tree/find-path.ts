import type { RegisteredCommand } from '../instance/level.js';
import { type CommandNode, type CommandTree, isNamed } from './walk.js';

/** Where some words lead. */
export interface Found {
  /** The names of the commands that the leading words select. */
  readonly path: readonly string[];
  /** The places at that path: a command, and its unnamed default. */
  readonly nodes: readonly CommandNode[];
  /** The commands below it, unless it was not built. */
  readonly commands?: readonly RegisteredCommand[];
}

/** Follows words, which may be aliases, for as long as they name commands. */
export function findPath(tree: CommandTree, words: readonly string[], path: readonly string[] = []): Found {
  const nodes = tree.nodes.filter((node) => node.path.join(' ') === path.join(' '));
  const commands = nodes.flatMap(({ level }) => level.commands);
  const next = commands.find((command) => isNamed(command, words[path.length]));
  return next ? findPath(tree, words, [...path, next.name]) : { path, nodes, ...(nodes.length > 0 && { commands }) };
}
