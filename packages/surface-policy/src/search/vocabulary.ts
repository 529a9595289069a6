import { isStopWord } from './lexicon.js';
import { stemOf, wordsOf } from './words.js';

/** A stem, and the verbs that hold it. */
export interface Term {
  readonly stem: string;
  /** Positions in the index, ascending. */
  readonly verbs: number[];
  /** For each of those verbs, how much of it this term is. */
  readonly weights: number[];
  /** Some verb has it in a name. */
  isInName: boolean;
  /** Some verb has it in a name or a summary, and not only in the help of a parameter. */
  isProminent: boolean;
}

/** What stands between two spaces. */
export interface Token {
  /** Its words, but for stop words. */
  readonly terms: readonly Term[];
  /** Those, and its words run together: `GitHub` is also `github`, and `sign-in` is `signin`. */
  readonly indexed: readonly Term[];
}

/** Every word of the indexed texts. Queries never add to it. */
export interface Vocabulary {
  readonly terms: ReadonlyMap<string, Term>;
  /** Words as they are spelt, by their first letter. */
  readonly spellings: ReadonlyMap<string, readonly (readonly [word: string, term: Term])[]>;
  readonly token: (text: string) => Token;
  /** The terms of prose, in order. */
  readonly termsOf: (text: string) => Term[];
  /** The terms of one token of a name, which may consist of stop words alone. */
  readonly nameOf: (text: string) => readonly Term[];
}

/** An empty vocabulary. Help texts repeat their words, so each distinct token is analysed only once. */
export function createVocabulary(): Vocabulary {
  const terms = new Map<string, Term>();
  const spellings = new Map<string, [string, Term][]>();

  const termOf = remembered((word): Term => {
    const stem = stemOf(word);
    const term = terms.get(stem) ?? { stem, verbs: [], weights: [], isInName: false, isProminent: false };
    const neighbours = spellings.get(word.charAt(0)) ?? [];
    neighbours.push([word, term]);
    spellings.set(word.charAt(0), neighbours);
    terms.set(stem, term);
    return term;
  });

  const token = remembered((text): Token => {
    const words = wordsOf(text);
    const own = words.filter((word) => !isStopWord(word)).map(termOf);
    return { terms: own, indexed: words.length === 2 ? [...own, termOf(words.join(''))] : own };
  });

  function termsOf(text: string): Term[] {
    return text.split(' ').flatMap((part) => token(part).terms);
  }

  function nameOf(text: string): readonly Term[] {
    const own = token(text).terms;
    return own.length > 0 ? own : wordsOf(text).map(termOf);
  }

  return { terms, spellings, token, termsOf, nameOf };
}

function remembered<Value>(compute: (key: string) => Value): (key: string) => Value {
  const known = new Map<string, Value>();
  return (key) => {
    let value = known.get(key);
    if (value === undefined) {
      value = compute(key);
      known.set(key, value);
    }
    return value;
  };
}
