import type { Parameter, Verb } from '@verbport/schema-core';
import type { Term, Vocabulary } from './vocabulary.js';

// The start of a text says what a thing is for. The rest is detail, which costs time and adds noise.
const MAX_SUMMARY_LENGTH = 300;
const MAX_HELP_LENGTH = 120;
const MAX_CHOICES = 20;

/** A verb, and the name of the source that serves it. */
export interface Searchable {
  readonly source: string;
  readonly verb: Verb;
}

/** One verb as the ranking sees it. */
export interface SearchEntry {
  readonly source: string;
  /** Its path, then the path under each alias, then each keyword. */
  readonly names: readonly (readonly Term[])[];
  /** The first word of its own name, and of each alias. */
  readonly actions: readonly (Term | undefined)[];
  /** The first word of its summary. */
  readonly opening: Term | undefined;
  readonly summary: string;
  readonly parameters: readonly Parameter[];
}

/** Reads one verb. */
export function entryOf({ source, verb }: Searchable, { nameOf, termsOf }: Vocabulary): SearchEntry {
  const paths = verb.path.length > 0 ? pathsOf(verb) : [[source]];
  const names = paths.map((path) => nameOf(path.join(' ')));
  const summary = clip(verb.summary, MAX_SUMMARY_LENGTH);
  for (const keyword of verb.keywords ?? []) names.push(nameOf(keyword));
  return {
    source,
    names,
    actions: paths.map((path) => termsOf(ownName(path))[0]),
    opening: termsOf(summary.slice(0, summary.indexOf(' ') + 1) || summary)[0],
    summary,
    parameters: verb.parameters,
  };
}

/** A verb's path, then the whole path that each alias stands for. */
export function pathsOf({ path, aliases }: Verb): (readonly string[])[] {
  if (!aliases) return [path];
  return [path, ...aliases.map((alias) => (alias.includes(' ') ? alias.split(' ') : [...path.slice(0, -1), alias]))];
}

/** What is indexed of a parameter besides its name. An inherited one's help says nothing of the verb. */
export function helpOf({ help = '', choices, inherited }: Parameter): string {
  if (inherited) return '';
  const start = clip(help, MAX_HELP_LENGTH);
  return choices ? `${start} ${choices.slice(0, MAX_CHOICES).join(' ')}` : start;
}

/** About how much is indexed of these parameters, in characters. */
export function lengthOf(parameters: readonly Parameter[]): number {
  let length = 0;
  for (const { name, help = '', inherited } of parameters) {
    length += name.length + (inherited ? 0 : Math.min(help.length, MAX_HELP_LENGTH));
  }
  return length;
}

// In `migrate:make`, the part before the colon is a group.
function ownName(path: readonly string[]): string {
  const last = path.at(-1) ?? '';
  return last.slice(last.lastIndexOf(':') + 1);
}

function clip(text: string, length: number): string {
  if (text.length <= length) return text;
  const space = text.lastIndexOf(' ', length);
  return text.slice(0, space > length / 2 ? space : length);
}
