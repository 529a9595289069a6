import { type Entry, namesOf } from '../entry.js';
import type { Selector } from './selector.js';
import { createVerbTrie } from './verb-trie.js';

/** The verbs that a selector names, whatever flag follows. Selectors that differ only in their flag share one list. */
export type SelectedVerbs = (selector: Selector) => readonly Entry[];

/** Finds the verbs of all these selectors in one pass. It reads no parameters. */
export function findSelectedVerbs(selectors: readonly Selector[], entries: readonly Entry[]): SelectedVerbs {
  const trie = createVerbTrie<Entry[]>(() => []);
  for (const selector of selectors) trie.at(selector);
  for (const entry of selectors.length > 0 ? entries : []) {
    for (const words of namesOf(entry)) {
      for (const verbs of trie.find(words)) if (verbs.at(-1) !== entry) verbs.push(entry);
    }
  }
  return trie.at;
}
