import type { Verb } from '@verbport/schema-core';
import type { ManifestCommand } from './manifest.js';

/** What stands between a topic and its command on the command line. */
export type TopicSeparator = ':' | ' ';

/** The ids that oclif has given the one command of a program that has no others. */
const ROOT_IDS = ['Symbol(SINGLE_COMMAND_CLI)', '.', ''];

/** The tokens that select a command. */
export function pathOf(id: string, separator: TopicSeparator): string[] {
  if (ROOT_IDS.includes(id)) return [];
  return separator === ' ' ? id.split(/[: ]/) : [id.replaceAll(' ', ':')];
}

/** A command's other names. One word that stands for a longer path is no name within its topic, so only search has it. */
export function aliasesOf(command: ManifestCommand, separator: TopicSeparator): Pick<Verb, 'aliases' | 'keywords'> {
  const depth = pathOf(command.id, separator).length;
  const others = (command.aliases ?? [])
    .filter((alias) => alias !== command.id)
    .map((alias) => pathOf(alias, separator));
  const aliases = others
    .filter(({ length }) => length > 1 || (length === 1 && depth === 1))
    .map((path) => path.join(' '));
  const keywords = others.filter(({ length }) => length === 1 && depth !== 1).flat();
  return { ...(aliases.length > 0 && { aliases }), ...(keywords.length > 0 && { keywords }) };
}

/** The words that, right after a path, oclif would take for more of a command's id. */
export function wordsAfter(path: readonly string[], ids: readonly string[], separator: TopicSeparator): string[] {
  if (separator === ':' && path.length > 0) return [];
  const prefix = path.map((token) => `${token}:`).join('');
  const below = ids
    .map((id) => id.replaceAll(' ', ':'))
    .filter((id) => id.startsWith(prefix) && !id.startsWith('Symbol('));
  const words = below.flatMap((id) => {
    const tokens = id.slice(prefix.length).split(':');
    return tokens.map((_token, index) => tokens.slice(0, index + 1).join(':'));
  });
  // It passes over an empty argument, and goes on looking.
  return words.length > 0 ? [...new Set(['', ...words])] : [];
}
