import { createCorpus } from './corpus.js';
import type { Searchable } from './entry.js';
import { createNameLookup } from './exact-names.js';
import { createLexicon } from './lexicon.js';
import { readQuery } from './query.js';
import { rank } from './rank.js';

export type { Searchable } from './entry.js';

/** Finds verbs by their name, or by a description of the task. */
export interface SearchIndex<Item> {
  /** Every match, best first. The same query always gives the same order. */
  readonly search: (query: string) => readonly Item[];
}

/** Indexes verbs. It reads the parameters of every one, so make it when the first search comes. */
export function createSearchIndex<Item extends Searchable>(items: readonly Item[]): SearchIndex<Item> {
  const corpus = createCorpus(items);
  const lookUp = createNameLookup(items);
  const lexicon = createLexicon();

  function search(query: string): Item[] {
    const named = lookUp(query);
    const described = rank(readQuery(query, corpus, lexicon), corpus).filter((position) => !named.includes(position));
    return [...named, ...described].map((position) => items[position] as Item);
  }

  return { search };
}
