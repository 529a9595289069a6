import { snakeCase } from '@verbport/schema-core';
import type { Entry } from './entry.js';
import { once } from './once.js';

type KeysOf = (entry: Entry) => readonly string[];

/**
 * Finds the verbs that a command could mean: by id, tool name, path, alias, then dotted key. The first spelling that
 * matches decides, so an alias never shadows a real verb, and each index is built only if a command gets that far.
 */
export function createLookup(
  entries: readonly Entry[],
  toolNameOf: (entry: Entry) => string,
): (command: string) => readonly Entry[] {
  const index = (keysOf: KeysOf): (() => Map<string, Entry[]>) => once(() => indexBy(entries, keysOf));
  const exact = [
    index(({ id }) => [id]),
    // Before paths, or the tool `app_sync` would run the verb `app app_sync` in place of `app sync`.
    index((entry) => [toolNameOf(entry)]),
    index(({ verb }) => [verb.path.join(' ')]),
    index(aliasSpellings),
  ];
  const folded = [
    index(({ id }) => [snakeCase(id)]),
    index(({ verb }) => [snakeCase(verb.path.join(' '))]),
    index((entry) => aliasSpellings(entry).map(snakeCase)),
  ];
  const first = (indexes: typeof exact, key: string): readonly Entry[] | undefined => {
    for (const byKey of key ? indexes : []) {
      const found = byKey().get(key);
      if (found) return found;
    }
    return undefined;
  };
  return (command) => {
    const spelt = command.normalize().trim().replace(/\s+/g, ' ');
    // Folding drops dashes, and would read `app --purge` as `app purge`.
    const isFoldable = !/(^| )-|[^\p{L}\p{N} ._:/-]/u.test(spelt);
    return first(exact, spelt) ?? (isFoldable ? first(folded, snakeCase(spelt)) : undefined) ?? [];
  };
}

function aliasSpellings({ source, verb }: Entry): string[] {
  return (verb.aliases ?? []).flatMap((alias) => {
    const path = alias.includes(' ') ? alias : [...verb.path.slice(0, -1), alias].join(' ');
    return [`${source} ${path}`, path];
  });
}

function indexBy(entries: readonly Entry[], keysOf: KeysOf): Map<string, Entry[]> {
  const byKey = new Map<string, Entry[]>();
  for (const entry of entries) {
    for (const key of keysOf(entry).map((spelt) => spelt.normalize())) {
      const sharing = byKey.get(key);
      if (!sharing) byKey.set(key, [entry]);
      else if (!sharing.includes(entry)) sharing.push(entry);
    }
  }
  return byKey;
}
