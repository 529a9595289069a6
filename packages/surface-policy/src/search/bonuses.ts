import { helpOf, type SearchEntry } from './entry.js';
import type { Query } from './query.js';
import type { Term, Vocabulary } from './vocabulary.js';
import { BONUS } from './weights.js';

// A summary's first word is nearly as good a sign of what a verb does as its name.
const OPENING_SHARE = 0.8;

/** What word counts cannot see, for one query. */
export interface Bonuses {
  /** How well the query fits a verb's names. It is cheap, and may be negative. */
  readonly ofNames: (entry: SearchEntry) => number;
  /** How well it fits the summary, and the best single parameter. It is never negative. */
  readonly ofTexts: (entry: SearchEntry) => number;
}

interface Texts {
  readonly terms: readonly Term[];
  readonly distinct: readonly Term[];
  readonly ofParameters: readonly (readonly Term[])[];
}

// Kept only for verbs that have made a shortlist, so that a large index stays small.
const readTexts = new WeakMap<SearchEntry, Texts>();

/** Prepares to judge many verbs against one query. */
export function bonusesFor(query: Query, vocabulary: Vocabulary): Bonuses {
  const { words, action, flags } = query;
  const asked = new Map<Term, number>();
  for (const { meanings, emphasis } of words) {
    for (const [term, strength] of meanings) asked.set(term, Math.max(asked.get(term) ?? 0, strength * emphasis));
  }

  function askedOf(terms: readonly Term[]): number {
    return terms.reduce((sum, term) => sum + (asked.get(term) ?? 0), 0);
  }

  function nameFit(name: readonly Term[]): number {
    const covered = askedOf(name);
    return BONUS.name * (covered / (name.length || 1)) ** 2 + BONUS.unaskedWord * (name.length - covered);
  }

  function ofNames({ names, actions, opening }: SearchEntry): number {
    const byOpening = OPENING_SHARE * ((opening && action.get(opening)) ?? 0);
    const byAction = actions.reduce((best, term) => Math.max(best, (term && action.get(term)) ?? 0), byOpening);
    return BONUS.action * byAction + names.reduce((best, name) => Math.max(best, nameFit(name)), -Infinity);
  }

  function sharedPairs(terms: readonly Term[]): number {
    return words.filter(({ term }, index) =>
      terms.some((one, at) => at > 0 && one === term && terms[at - 1] === words[index - 1]?.term),
    ).length;
  }

  function overlap(terms: readonly Term[]): number {
    const shared = Math.min(askedOf(terms), words.length);
    return (shared / (terms.length + 1)) * (shared / words.length);
  }

  function ofTexts(entry: SearchEntry): number {
    const { terms, distinct, ofParameters } = textsOf(entry, vocabulary);
    const byParameter = ofParameters.reduce((best, own) => Math.max(best, overlap(own)), 0);
    const bySummary = askedOf(distinct) / (distinct.length + 1);
    const byFlag = Number(flags.size > 0 && entry.parameters.some(({ flag }) => flag !== undefined && flags.has(flag)));
    return BONUS.summary * bySummary + BONUS.phrase * sharedPairs(terms) + BONUS.parameter * (byParameter + byFlag);
  }

  return { ofNames, ofTexts };
}

function textsOf(entry: SearchEntry, { termsOf }: Vocabulary): Texts {
  const known = readTexts.get(entry);
  if (known) return known;
  const terms = termsOf(entry.summary);
  const ofParameters = entry.parameters.map((one) => [...new Set(termsOf(`${one.name} ${helpOf(one)}`))]);
  const texts = { terms, distinct: [...new Set(terms)], ofParameters };
  readTexts.set(entry, texts);
  return texts;
}
