import type { Parameter, Verb } from '@verbport/schema-core';
import { createVocabulary, type Term, type Vocabulary } from './vocabulary.js';
import { BM25, FIELD } from './weights.js';

// The start of a text says what a thing is for. The rest is detail, which costs time and adds noise.
const MAX_SUMMARY_LENGTH = 300;
const MAX_HELP_LENGTH = 160;
const MAX_CHOICES = 20;

/** A verb, and the name of the source that serves it. */
export interface Searchable {
  readonly source: string;
  readonly verb: Verb;
}

/** One verb as the ranking sees it. */
export interface Entry {
  readonly source: string;
  /** Its path, then the path under each alias, then each keyword. */
  readonly names: readonly (readonly Term[])[];
  /** The first word of its own name, and of each alias. */
  readonly actions: readonly Term[];
  readonly summary: string;
  readonly parameters: readonly Parameter[];
  /** The first word of its summary. */
  readonly opening: Term | undefined;
}

/** An inverted index, with the weights of BM25F. */
export interface Corpus {
  readonly vocabulary: Vocabulary;
  readonly entries: readonly Entry[];
  readonly sources: ReadonlyMap<string, readonly Term[]>;
}

/** Indexes the names, summary and parameters of each verb. */
export function createCorpus(items: readonly Searchable[]): Corpus {
  const vocabulary = createVocabulary();
  const entries = items.map((item) => entryOf(item, vocabulary));
  const summaryScales = lengthScales(entries.map(({ summary }) => summary.length));
  const parameterScales = lengthScales(entries.map(({ parameters }) => textLength(parameters)));

  function addText(text: string, position: number, weight: number, isProminent: boolean): void {
    for (const part of text.split(' ')) {
      for (const term of vocabulary.token(part).indexed) post(term, position, weight, isProminent);
    }
  }

  entries.forEach((entry, position) => {
    for (const name of entry.names) for (const term of name) postName(term, position);
    for (const part of items[position]?.verb.path ?? []) {
      for (const term of vocabulary.token(part).indexed) postName(term, position);
    }
    addText(entry.summary, position, FIELD.summary * (summaryScales[position] ?? 1), true);
    const weight = FIELD.parameter * (parameterScales[position] ?? 1);
    for (const parameter of entry.parameters) {
      for (const term of vocabulary.token(parameter.name).indexed) post(term, position, weight, false);
      addText(helpOf(parameter), position, weight, false);
    }
  });
  const sources = [...new Set(items.map(({ source }) => source))];
  return { vocabulary, entries, sources: new Map(sources.map((source) => [source, vocabulary.nameOf(source)])) };
}

/** What is indexed of a parameter besides its name. An inherited one's help says nothing of the verb. */
export function helpOf({ help = '', choices, inherited }: Parameter): string {
  if (inherited) return '';
  const start = clip(help, MAX_HELP_LENGTH);
  return choices ? `${start} ${choices.slice(0, MAX_CHOICES).join(' ')}` : start;
}

function entryOf({ source, verb }: Searchable, { nameOf, token }: Vocabulary): Entry {
  const { aliases = [], keywords = [], parameters } = verb;
  const paths = [verb.path.length > 0 ? verb.path : [source], ...aliases.map((alias) => aliasPath(verb, alias))];
  const summary = clip(verb.summary, MAX_SUMMARY_LENGTH);
  return {
    source,
    names: [...paths, ...keywords.map((keyword) => [keyword])].map((path) =>
      ([] as Term[]).concat(...path.map(nameOf)),
    ),
    actions: paths.flatMap((path) => nameOf(path.at(-1)?.split(':').at(-1) ?? '')[0] ?? []),
    summary,
    parameters,
    opening: token(summary.split(' ', 1)[0] ?? '').terms[0],
  };
}

/** The whole path that an alias stands for. */
export function aliasPath(verb: Verb, alias: string): string[] {
  return alias.includes(' ') ? alias.split(' ') : [...verb.path.slice(0, -1), alias];
}

// A word counts once as a name, however many of the verb's names hold it.
function postName(term: Term, position: number): void {
  term.isInName = true;
  if (term.verbs.at(-1) !== position) post(term, position, FIELD.name, true);
}

function post(term: Term, position: number, weight: number, isProminent: boolean): void {
  const { verbs, weights } = term;
  const last = verbs.length - 1;
  term.isProminent ||= isProminent;
  if (last >= 0 && verbs[last] === position) weights[last] = (weights[last] ?? 0) + weight;
  else {
    verbs.push(position);
    weights.push(weight);
  }
}

function lengthScales(lengths: readonly number[]): number[] {
  const present = lengths.filter((length) => length > 0);
  const average = present.reduce((sum, length) => sum + length, 0) / present.length || 1;
  return lengths.map((length) => 1 / (1 - BM25.lengthDiscount + (BM25.lengthDiscount * length) / average));
}

function textLength(parameters: readonly Parameter[]): number {
  return parameters.reduce((sum, parameter) => sum + parameter.name.length + helpOf(parameter).length, 0);
}

function clip(text: string, length: number): string {
  if (text.length <= length) return text;
  const space = text.lastIndexOf(' ', length);
  return text.slice(0, space > length / 2 ? space : length);
}
