import { aliasPath, type Searchable } from './corpus.js';

const MAX_NAME_LENGTH = 500;

/**
 * Finds the positions of the verbs that a query names outright: by id, path, alias, tool name or dotted key.
 * The program's own spelling comes before one that differs in case or separators, and a path before an alias.
 */
export function createNameLookup(items: readonly Searchable[]): (query: string) => number[] {
  const sources = [...new Set(items.map(({ source }) => source))];
  const byPath = new Map<string, { position: number; source: string; path: string }[]>();

  function add(position: number, source: string, tokens: readonly string[]): void {
    const path = tokens.join(' ');
    const key = fold(path);
    byPath.set(key, [...(byPath.get(key) ?? []), { position, source, path }]);
  }

  for (const [position, { source, verb }] of items.entries()) add(position, source, verb.path);
  for (const [position, { source, verb }] of items.entries()) {
    for (const alias of verb.aliases ?? []) add(position, source, aliasPath(verb, alias));
  }

  return (query) => {
    const typed = query.trim();
    const key = typed.length > MAX_NAME_LENGTH ? '' : fold(typed);
    if (key === '') return [];
    const asIds = sources
      .filter((source) => `${key} `.startsWith(`${fold(source)} `))
      .flatMap(
        (source) => byPath.get(key.slice(fold(source).length + 1))?.filter((name) => name.source === source) ?? [],
      );
    const names = [...asIds, ...(byPath.get(key) ?? [])];
    const literal = names.filter(({ source, path }) => typed === path || typed === `${source} ${path}`.trim());
    return [...new Set([...literal, ...names].map(({ position }) => position))];
  };
}

function fold(name: string): string {
  return (
    name
      .toLowerCase()
      .replace(/[\s_.:`'"-]+/g, ' ')
      .trim() || name
  );
}
