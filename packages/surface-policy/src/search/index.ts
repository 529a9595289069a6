import type { Verb } from '@verbport/schema-core';

/** A verb, and the name of the source that serves it. */
export interface Searchable {
  readonly source: string;
  readonly verb: Verb;
}

/** Finds verbs by a description of the task. */
export interface SearchIndex<Item> {
  /** Every match, best first. The same query always gives the same order. */
  readonly search: (query: string) => readonly Item[];
}

/** Indexes verbs by their source, path, aliases, keywords and summary. */
export function createSearchIndex<Item extends Searchable>(items: readonly Item[]): SearchIndex<Item> {
  const documents = items.map((item) => {
    const { path, aliases = [], keywords = [], summary } = item.verb;
    const name = wordsOf([item.source, ...path, ...aliases, ...keywords].join(' '));
    return { item, name, words: [...name, ...wordsOf(summary)] };
  });
  return {
    search: (query) => {
      const asked = wordsOf(query);
      const shared = (words: string[]): number => asked.filter((word) => words.includes(word)).length;
      return documents
        .map(({ item, name, words }) => ({ item, score: shared(words) + shared(name) / (name.length + 1) }))
        .filter(({ score }) => score > 0)
        .sort((a, b) => b.score - a.score)
        .map(({ item }) => item);
    },
  };
}

function wordsOf(text: string): string[] {
  return (text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []).map((word) => word.replace(/s$/, ''));
}
