import { entryOf, helpOf, lengthOf, type Searchable, type SearchEntry } from './entry.js';
import { createPostings, type Postings } from './postings.js';
import { createVocabulary, type Term, type Token, type Vocabulary } from './vocabulary.js';
import { BM25, FIELD } from './weights.js';

// `sign-in` is also `signin`.
const WITH_PARTICLE = /^([a-z]+)[-_](in|out|on|off|up|down)$/;

/** An inverted index, with the weights of BM25F. */
export interface Corpus {
  readonly vocabulary: Vocabulary;
  readonly postings: Postings;
  readonly entries: readonly SearchEntry[];
  readonly sources: ReadonlyMap<string, readonly Term[]>;
}

/** Indexes the names, summary and parameters of each verb. */
export function createCorpus(items: readonly Searchable[]): Corpus {
  const vocabulary = createVocabulary();
  const postings = createPostings();
  const entries = items.map((item) => entryOf(item, vocabulary));
  const summaryScales = lengthScales(entries.map(({ summary }) => summary.length));
  const parameterScales = lengthScales(entries.map(({ parameters }) => lengthOf(parameters)));
  let position = 0;

  // A word counts once as a name, however many of the verb's names hold it.
  function addName(name: readonly Term[]): void {
    for (const term of name) {
      if (term.lastPosition !== position) postings.add(term, position, FIELD.name);
      term.isInName = term.isProminent = true;
    }
  }

  function addSummaryToken({ indexed }: Token): void {
    for (const term of indexed) {
      postings.add(term, position, FIELD.summary * (summaryScales[position] ?? 1));
      term.isProminent = true;
    }
  }

  function addParameterToken({ indexed }: Token): void {
    for (const term of indexed) postings.add(term, position, FIELD.parameter * (parameterScales[position] ?? 1));
  }

  function addEntry({ names, summary, parameters }: SearchEntry, index: number): void {
    position = index;
    names.forEach(addName);
    const compound = WITH_PARTICLE.exec(items[index]?.verb.path.at(-1) ?? '');
    if (compound) addName(vocabulary.nameOf(compound.slice(1).join('')));
    vocabulary.readTokens(summary, addSummaryToken);
    for (const parameter of parameters) {
      vocabulary.readTokens(parameter.name, addParameterToken);
      vocabulary.readTokens(helpOf(parameter), addParameterToken);
    }
  }

  entries.forEach(addEntry);
  const sources = [...new Set(items.map(({ source }) => source))].map(
    (name) => [name, vocabulary.nameOf(name)] as const,
  );
  return { vocabulary, postings, entries, sources: new Map(sources) };
}

function lengthScales(lengths: readonly number[]): number[] {
  const present = lengths.filter((length) => length > 0);
  const average = present.reduce((sum, length) => sum + length, 0) / present.length || 1;
  return lengths.map((length) => 1 / (1 - BM25.lengthDiscount + (BM25.lengthDiscount * length) / average));
}
