import { isStopWord, type Lexicon } from './lexicon.js';
import { likeness } from './misspelling.js';
import type { Term, Vocabulary } from './vocabulary.js';
import { STRENGTH } from './weights.js';
import { stemOf } from './words.js';

const ALPHABET = 'abcdefghijklmnopqrstuvwxyz';

/** The terms that a word may mean, each with a strength of at most 1. */
export type Meanings = ReadonlyMap<Term, number>;

/** What a word of a query may mean. `compounds` are the word run together with each neighbour: `log in` is `login`. */
export function meaningsOf(
  word: string,
  compounds: readonly string[],
  vocabulary: Vocabulary,
  lexicon: Lexicon,
): Meanings {
  const meanings = new Map<Term, number>();

  function add(term: Term | undefined, strength: number): void {
    if (term && term.holders > 0 && strength > (meanings.get(term) ?? 0)) meanings.set(term, strength);
  }

  function addWithRelatives(spelling: string, strength: number): void {
    for (const [stem, closeness] of lexicon.relativesOf(stemOf(spelling)))
      add(vocabulary.terms.get(stem), strength * closeness);
  }

  for (const spelling of [word, ...compounds]) addWithRelatives(spelling, 1);
  if (isStopWord(word)) return meanings;
  if (meanings.size === 0 && !lexicon.words.includes(word)) {
    for (const known of candidatesFor(word, vocabulary, lexicon)) {
      const strength = likeness(word, known);
      if (strength > 0) addWithRelatives(known, strength);
    }
  }
  for (const term of namesSharingPrefix(word, vocabulary)) add(term, STRENGTH.guess);
  return meanings;
}

// For a slip at the very start, words that start with its second letter count too, and a long word with any first letter.
function candidatesFor(word: string, { spellings }: Vocabulary, lexicon: Lexicon): string[] {
  const indexed = (spellings.get(word.charAt(0)) ?? []).concat(spellings.get(word.charAt(1)) ?? []);
  const common = word.length > 4 ? lexicon.words.filter((known) => known[0] === word[0]) : [];
  const restarted = word.length > 5 ? [...ALPHABET].map((letter) => letter + word.slice(1)) : [];
  return [...indexed.filter(([, term]) => term.isProminent).map(([spelling]) => spelling), ...common, ...restarted];
}

// `kube` may mean `kubernetes`, and the other way round. A word that is itself in a name is no abbreviation.
function namesSharingPrefix(word: string, { spellings, terms }: Vocabulary): Term[] {
  const stem = stemOf(word);
  if (stem.length < 3 || terms.get(stem)?.isInName) return [];
  return (spellings.get(word.charAt(0)) ?? [])
    .filter(([name, term]) => term.isInName && (name.startsWith(word) || (name.length >= 4 && word.startsWith(name))))
    .map(([, term]) => term);
}
