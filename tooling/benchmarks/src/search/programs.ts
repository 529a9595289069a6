import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { nameParameters, type Verb } from '@verbport/schema-core';

/** A task in a person's words, and the path of the verb that does it. */
export interface Question {
  readonly query: string;
  readonly gold: readonly string[];
}

/** One program's verbs, and the questions about it. */
export interface Program {
  readonly name: string;
  readonly verbs: readonly Verb[];
  readonly questions: readonly Question[];
}

interface Command extends Pick<Verb, 'path' | 'summary' | 'aliases' | 'twinOf'> {
  readonly options: readonly { readonly flag: string; readonly help: string }[];
}

/**
 * Reads a folder of search data. `queries.jsonl` has one `{ cli, query, gold }` to a line, where `gold` is the right
 * path. `catalogs/<cli>.json` is `{ commands }`, a list of `Command`.
 */
export function readPrograms(folder: string): Program[] {
  const lines = readFileSync(join(folder, 'queries.jsonl'), 'utf8').trim().split('\n');
  const questions: (Question & { cli: string })[] = lines.map((line) => JSON.parse(line));
  return [...new Set(questions.map(({ cli }) => cli))].map((name) => {
    const commands: Command[] = JSON.parse(readFileSync(join(folder, 'catalogs', `${name}.json`), 'utf8')).commands;
    return { name, verbs: commands.map(verbOf), questions: questions.filter(({ cli }) => cli === name) };
  });
}

function verbOf({ options, ...command }: Command): Verb {
  const drafts = options.map(({ flag, help }) => ({ name: flag, type: 'string' as const, flag, help }));
  return { ...command, parameters: nameParameters(drafts) };
}
