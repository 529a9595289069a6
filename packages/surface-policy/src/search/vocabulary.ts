import { isStopWord } from './lexicon.js';
import { createTokenReader } from './token-reader.js';
import { stemOf, wordsOf } from './words.js';

/** A stem, and what is known of its use. */
export interface Term {
  readonly stem: string;
  /** How many verbs hold it. */
  holders: number;
  /** The last of those verbs, and the head of its list of postings; -1 before the first. */
  lastPosition: number;
  lastPosting: number;
  /** Some verb has it in a name. */
  isInName: boolean;
  /** Some verb has it in a name or a summary, and not only in a parameter. */
  isProminent: boolean;
}

/** What stands between two spaces or punctuation marks. */
export interface Token {
  /** Its words, but for stop words. */
  readonly terms: readonly Term[];
  /** Those, and a pair of words run together: `GitHub` is also `github`. */
  readonly indexed: readonly Term[];
}

/** Every word of the indexed texts. Queries never add to it. */
export interface Vocabulary {
  readonly terms: ReadonlyMap<string, Term>;
  /** Words as they are spelt, by their first letter. */
  readonly spellings: ReadonlyMap<string, readonly (readonly [word: string, term: Term])[]>;
  readonly readTokens: (text: string, visit: (token: Token) => void) => void;
  /** The terms of prose, in order. */
  readonly termsOf: (text: string) => Term[];
  /** The terms of a name, which may consist of stop words alone. */
  readonly nameOf: (text: string) => Term[];
}

/** An empty vocabulary, which grows as texts are read. */
export function createVocabulary(): Vocabulary {
  const terms = new Map<string, Term>();
  const byWord = new Map<string, Term>();
  const spellings = new Map<string, [string, Term][]>();

  function termOf(word: string): Term {
    return byWord.get(word) ?? learn(word);
  }

  function learn(word: string): Term {
    const stem = stemOf(word);
    const term = terms.get(stem) ?? unusedTerm(stem);
    const neighbours = spellings.get(word.charAt(0)) ?? [];
    neighbours.push([word, term]);
    spellings.set(word.charAt(0), neighbours);
    terms.set(stem, term);
    byWord.set(word, term);
    return term;
  }

  const readTokens = createTokenReader((text): Token => {
    const words = wordsOf(text);
    const own = words.filter((word) => !isStopWord(word)).map(termOf);
    return { terms: own, indexed: words.length === 2 ? [...own, termOf(words.join(''))] : own };
  });

  function termsOf(text: string): Term[] {
    const found: Term[] = [];
    readTokens(text, (token) => {
      for (const term of token.terms) found.push(term);
    });
    return found;
  }

  function nameOf(text: string): Term[] {
    const own = termsOf(text);
    return own.length > 0 ? own : wordsOf(text).map(termOf);
  }

  return { terms, spellings, readTokens, termsOf, nameOf };
}

function unusedTerm(stem: string): Term {
  return { stem, holders: 0, lastPosition: -1, lastPosting: -1, isInName: false, isProminent: false };
}
