import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import type { FixedArguments } from '@verbport/schema-core';
import type { RegisteredCommand } from '../instance/level.js';
import { keysOf } from '../parameters/keys.js';
import { findPath } from '../tree/find-path.js';
import { type CommandTree, isNamed } from '../tree/walk.js';

/** What the words before every call select: the `db` of `serve -- shop --env test db`. */
export function readFixedWords(tree: CommandTree, tokens: readonly string[]): FixedArguments {
  const words: string[] = [];
  for (const [index, token] of tokens.entries()) {
    if (!token.startsWith('-') && !takesNext(tree, words, tokens[index - 1] ?? '')) words.push(token);
  }
  const { path } = findPath(tree, words);
  return { path, operands: words.length - path.length };
}

/** Whether a yargs program was given another program to start, as a coverage tool is. */
export function isLauncher(commands: readonly RegisteredCommand[], tokens: readonly string[]): boolean {
  if (commands.some((command) => tokens.some((token) => isNamed(command, token)))) return false;
  const folders = (process.env.PATH ?? '').split(delimiter);
  const isOnPath = (word: string): boolean => folders.some((folder) => existsSync(join(folder, word)));
  return tokens.some(
    (word, index) =>
      word === process.execPath || (/^\w/.test(word) && !/^-[^=]*$/.test(tokens[index - 1] ?? '') && isOnPath(word)),
  );
}

function takesNext(tree: CommandTree, words: readonly string[], token: string): boolean {
  const name = /^--?(?!no-)([^-=][^=]*)$/.exec(token)?.[1];
  if (name === undefined) return false;
  const keys = findPath(tree, words).nodes.flatMap(({ level }) => keysOf(level));
  const type = keys.find(({ names }) => names.includes(name))?.type;
  return type !== 'boolean' && type !== 'count';
}
