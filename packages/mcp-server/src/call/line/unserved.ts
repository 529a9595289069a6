import type { LineCommand } from '@verbport/command-line';
import type { Source } from '@verbport/schema-core';
import type { Scope } from '../../host.js';
import type { NoPlan } from '../plan.js';
import { FILTERS } from './filters.js';

// No path of a verb is longer, and later words may be secrets.
const MOST_PATH_WORDS = 6;

/** Refuses a line with no command in it. */
export function refuseEmpty(scope: Scope): NoPlan {
  return unknownCommand('', `The line has no command. ${listServed(scope)}`);
}

/** Refuses a command whose first word is neither a served program nor a filter in its place. */
export function refuseUnserved(scope: Scope, { joint, words }: LineCommand): NoPlan {
  const texts = words.map(({ text }) => text);
  const name = (texts[0] ?? '').slice(0, 60);
  const notServed = `${JSON.stringify(name)} is not a served program. ${listServed(scope)}`;
  if (joint === '|') {
    const filters =
      scope.host.settings.filters === false
        ? ''
        : ` These filters can also follow a |: ${[...FILTERS.keys()].join(', ')}.`;
    return unknownCommand(name, notServed + filters);
  }
  if (FILTERS.has(name) || name === 'echo' || name === 'printf') {
    const where = FILTERS.has(name) ? ` As a filter, ${name} can only follow a |.` : '';
    return unknownCommand(
      name,
      `${notServed}${where} To give a command text, use <<< or "stdin".${suggestId(scope, texts)}`,
    );
  }
  // With no flag it may be a misspelt id, which the catalog can best advise on.
  const found = texts.some((text) => text.startsWith('-')) ? undefined : scope.surface.find(texts.join(' '));
  if (found && 'action' in found) return { ...found, message: `${found.message} ${listServed(scope)}` };
  return unknownCommand(name, notServed + suggestId(scope, texts));
}

/** Refuses the words after a served program's name, where they select none of its verbs. */
export function refuseUnknownVerb(scope: Scope, { catalog }: Source, words: readonly string[]): NoPlan {
  const found = scope.surface.find([catalog.name, ...leadingWords(words)].join(' '));
  if ('action' in found) return found;
  return unknownCommand(
    `${found.id} …`,
    `These words name no command. The nearest is "${found.id}", whose --help says what it takes.`,
  );
}

// `rm x` never runs `git rm x`: a line names its program.
function suggestId({ surface }: Scope, texts: readonly string[]): string {
  const words = leadingWords(texts);
  const meant = words.flatMap((_word, index) => surface.lookup(words.slice(0, index + 1).join(' '))).at(-1);
  return meant && surface.permitted().includes(meant) ? ` If you mean "${meant.id}", write that in full.` : '';
}

function leadingWords(words: readonly string[]): readonly string[] {
  const firstFlag = words.findIndex((word) => word.startsWith('-'));
  return words.slice(0, Math.min(MOST_PATH_WORDS, firstFlag < 0 ? words.length : firstFlag));
}

function listServed({ sources }: Scope): string {
  return `A line starts with ${sources.map(({ catalog }) => catalog.name).join(' or ')}.`;
}

function unknownCommand(command: string, message: string): NoPlan {
  return { action: 'refuse', code: 'unknown_command', message, rule: 'the catalog', command };
}
