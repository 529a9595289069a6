import type { Verb } from '@verbport/schema-core';
import type { HelpCommand } from '../probe/command.js';

/** Gives each command's other names, leaving out any that is a command in its own right. */
export function aliasFinder(commands: readonly HelpCommand[]): (command: HelpCommand) => string[] {
  const paths = new Set(commands.map(({ path }) => path.join(' ')));
  const shortcuts = commands.flatMap(({ path, children }) =>
    children.flatMap(({ name, standsFor }) =>
      standsFor ? [{ from: [...path, name], to: [...path, standsFor].join(' ') }] : [],
    ),
  );
  return ({ path, entry, page }) => {
    const parent = path.slice(0, -1);
    const program = page.usage[0]?.split(' ')[0];
    const listed = [...(entry?.aliases ?? []), ...page.aliases].map((alias) => {
      const words = alias.split(' ');
      return words.length > 1 && words[0] === program ? words.slice(1) : [...parent, ...words];
    });
    const others = [...listed, ...shortcuts.filter(({ to }) => to === path.join(' ')).map(({ from }) => from)];
    const spelt = others.flatMap((other) => {
      if (path.length === 0 || paths.has(other.join(' '))) return [];
      if (other.slice(0, -1).join(' ') === parent.join(' ')) return other.slice(-1);
      // A catalog reads a single word as another name for the last token, so it cannot hold this path.
      return other.length > 1 ? [other.join(' ')] : [];
    });
    return [...new Set(spelt)];
  };
}

/** Gives every word that, as a command's first positional, would lead to another command. */
export function childNameFinder(places: readonly Pick<Verb, 'path' | 'aliases'>[]): (command: HelpCommand) => string[] {
  const below = new Map<string, string[]>();
  for (const { path, aliases = [] } of places) {
    const others = aliases.map((alias) => (alias.includes(' ') ? alias.split(' ') : [...path.slice(0, -1), alias]));
    for (const words of [path, ...others]) {
      for (const [depth, word] of words.entries()) {
        const above = words.slice(0, depth).join(' ');
        if (!below.get(above)?.includes(word)) below.set(above, [...(below.get(above) ?? []), word]);
      }
    }
  }
  return ({ path, children }) => [
    ...new Set([
      ...children.flatMap(({ name, aliases }) => [name, ...aliases, 'help']),
      ...(below.get(path.join(' ')) ?? []),
    ]),
  ];
}
