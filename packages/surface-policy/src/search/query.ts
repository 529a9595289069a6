import type { Corpus } from './corpus.js';
import { isStopWord, isUndoing, type Lexicon } from './lexicon.js';
import { type Meanings, meaningsOf } from './meanings.js';
import type { Term } from './vocabulary.js';
import { EMPHASIS } from './weights.js';
import { stemOf, wordsOf } from './words.js';

// They bound the cost of a query, whatever is sent.
const MAX_LENGTH = 1000;
const MAX_WORDS = 40;
const BRACKETED = /\([^()]*\)/g;
const FLAGS = /(?<![\w-])--\w[\w-]*/g;

/** One word of a query. */
export interface QueryWord {
  /** Its own term, if any text has it. */
  readonly term: Term | undefined;
  readonly meanings: Meanings;
  readonly emphasis: number;
}

/** What a query asks for. */
export interface Query {
  readonly words: readonly QueryWord[];
  /** The long flags that it spells out. */
  readonly flags: ReadonlySet<string>;
  /** The sources that it names. */
  readonly sources: ReadonlySet<string>;
  /** It names a source and says nothing else. */
  readonly isOnlySource: boolean;
  /** What its first word may mean, a source's name aside. */
  readonly action: Meanings;
}

/** Reads a query against the vocabulary of one index. */
export function readQuery(text: string, corpus: Corpus, lexicon: Lexicon): Query {
  const { vocabulary } = corpus;
  const start = text.trimStart().slice(0, MAX_LENGTH);
  const all = wordsOf(start);
  const stressed = new Set(wordsOf(start.replace(BRACKETED, ' ').replace(FLAGS, ' ')));
  const telling = all.filter((word) => !isStopWord(word));
  const byStem = new Map((telling.length > 0 ? telling : all).map((word) => [stemOf(word), word]));
  const named = [...corpus.sources].filter(
    ([, terms]) => terms.length > 0 && terms.every(({ stem }) => byStem.has(stem)),
  );
  const sourceTerms = new Set<Term | undefined>(named.flatMap(([, terms]) => terms));

  const words = [...byStem].slice(0, MAX_WORDS).map(([stem, word]): QueryWord => {
    const term = vocabulary.terms.get(stem);
    const meanings = meaningsOf(word, [...compoundsOf(word, all), ...reversalsOf(word, telling)], vocabulary, lexicon);
    const emphasis = (stressed.has(word) ? 1 : EMPHASIS.aside) * (sourceTerms.has(term) ? EMPHASIS.source : 1);
    return { term, meanings, emphasis };
  });
  const task = words.filter(({ term }) => !sourceTerms.has(term));
  return {
    words: isMostlyUnknown(task) ? words.map(withoutGuesses) : words,
    flags: new Set(start.match(FLAGS)),
    sources: new Set(named.map(([source]) => source)),
    isOnlySource: named.length > 0 && task.length === 0,
    action: task[0]?.meanings ?? new Map(),
  };
}

function compoundsOf(word: string, all: readonly string[]): string[] {
  const index = all.indexOf(word);
  const [before, after] = [all[index - 1], all[index + 1]];
  return [...(before ? [before + word] : []), ...(after ? [word + after] : [])];
}

// In `remove the lock`, both words may mean `unlock`.
function reversalsOf(word: string, [first = '', ...rest]: readonly string[]): string[] {
  if (!isUndoing(first)) return [];
  return (word === first ? rest : [word]).map((undone) => `un${undone}`);
}

function isMostlyUnknown(words: readonly QueryWord[]): boolean {
  return words.filter(({ meanings }) => meanings.size === 0).length > words.length / 2;
}

// Such a query is about something else, so a guess or a word deep in some help is no sign of a match.
function withoutGuesses(word: QueryWord): QueryWord {
  return {
    ...word,
    meanings: new Map([...word.meanings].filter(([term, strength]) => strength === 1 && term.isProminent)),
  };
}
