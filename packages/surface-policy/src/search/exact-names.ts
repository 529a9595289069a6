import { pathsOf, type Searchable } from './entry.js';

const MAX_NAME_LENGTH = 500;

interface Name {
  readonly position: number;
  readonly source: string;
  readonly path: readonly string[];
  readonly isAlias: boolean;
}

/**
 * Finds the positions of the verbs that a query names outright: by id, path, alias, tool name or dotted key.
 * The program's own spelling comes before one that differs in case or separators, and a path before an alias.
 */
export function createNameLookup(items: readonly Searchable[]): (query: string) => number[] {
  const sources = [...new Set(items.map(({ source }) => source))];
  // Folding keeps a name's length, so only the names that are as long as a query are ever folded.
  const byLength: Name[][] = [];
  const folded = new Map<number, string[]>();
  items.forEach(({ source, verb }, position) => {
    for (const path of pathsOf(verb)) {
      const length = path.reduce((sum, token) => sum + token.length, Math.max(0, path.length - 1));
      byLength[length] ??= [];
      byLength[length].push({ position, source, path, isAlias: path !== verb.path });
    }
  });

  function namesLike(key: string): Name[] {
    const names = byLength[key.length] ?? [];
    const keys = folded.get(key.length) ?? names.map(({ path }) => fold(path.join(' ')));
    folded.set(key.length, keys);
    return names.filter((_, index) => keys[index] === key).sort((a, b) => Number(a.isAlias) - Number(b.isAlias));
  }

  return (query) => {
    if (query.length > MAX_NAME_LENGTH || query.trim() === '') return [];
    const typed = query.replace(/[\s`"]+/g, ' ').trim();
    const key = fold(typed);
    const asIds = sources
      .filter((source) => `${key} `.startsWith(`${fold(source)} `))
      .flatMap((source) => namesLike(key.slice(source.length + 1)).filter((name) => name.source === source));
    const names = [...asIds, ...(key === '' ? [] : namesLike(key))];
    const literal = names.filter(
      ({ source, path }) => typed === path.join(' ') || typed === [source, ...path].join(' '),
    );
    return [...new Set([...literal, ...names].map(({ position }) => position))];
  };
}

function fold(name: string): string {
  return name.toLowerCase().replace(/[_.:-]/g, ' ');
}
