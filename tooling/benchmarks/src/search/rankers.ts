import type { Verb } from '@verbport/schema-core';
import { createSearchIndex } from '@verbport/surface-policy';
import MiniSearch from 'minisearch';
import { stemmer } from 'stemmer';

const STOP_WORDS = new Set('a an the of to in on for from with by at as and or is are it its that this'.split(' '));

/** Indexes one program, and gives the function that answers a query, best first. */
export type Ranker = (name: string, verbs: readonly Verb[]) => (query: string) => readonly Verb[];

/** Verbport's own search. */
export function verbportRanker(name: string, verbs: readonly Verb[]): ReturnType<Ranker> {
  const index = createSearchIndex(verbs.map((verb) => ({ source: name, verb })));
  return (query) => index.search(query).map(({ verb }) => verb);
}

/** MiniSearch as a careful user would set it up: stemming, stop words, and boosts for the fields. */
function miniSearchRanker(name: string, verbs: readonly Verb[]): ReturnType<Ranker> {
  const index = new MiniSearch({
    fields: ['path', 'summary', 'options'],
    processTerm: (word) => (word.toLowerCase() === name || STOP_WORDS.has(word.toLowerCase()) ? null : stemmer(word)),
    searchOptions: { boost: { path: 2, summary: 1, options: 0.3 } },
  });
  index.addAll(
    verbs.map(({ path, aliases = [], summary, parameters }, id) => ({
      id,
      path: [...path, ...aliases].join(' '),
      summary,
      options: parameters.map((parameter) => `${parameter.name} ${parameter.help ?? ''}`).join(' '),
    })),
  );
  return (query) => index.search(query).flatMap(({ id }) => verbs[id] ?? []);
}

/** The rankers that the benchmark compares, by the name in its tables. */
export const RANKERS: Readonly<Record<string, Ranker>> = { Verbport: verbportRanker, MiniSearch: miniSearchRanker };
