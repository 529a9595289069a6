import type { LineCommand } from '@verbport/command-line';
import type { Source } from '@verbport/schema-core';
import type { Scope } from '../../host.js';
import type { NoPlan } from '../plan.js';
import { BUILTINS } from './builtins.js';
import { FILTERS } from './filters.js';

// No path of a verb is longer, and later words may be secrets.
const MOST_PATH_WORDS = 6;

// What to write in place of a shell's common glue.
const INSTEAD = new Map([
  ['xargs', 'In place of xargs, give the command a glob or the names themselves.'],
  ['tee', 'In place of tee, leave the output in the result, or use >.'],
  ['set', 'To stop at the first failure, join the commands with &&.'],
  ['exit', 'To stop at the first failure, join the commands with &&.'],
  ['timeout', 'Leave timeout out: each call has a time limit, and can be cancelled.'],
]);

/** Refuses a line with no command in it. */
export function refuseEmpty(scope: Scope): NoPlan {
  return unknownCommand('', `The line has no command. ${listServed(scope)}`);
}

/** Refuses a command that is not served, and cannot run as a filter or a built-in command where it stands. */
export function refuseUnserved(scope: Scope, { joint, words }: LineCommand): NoPlan {
  const texts = words.map(({ text }) => text);
  const name = (texts[0] ?? '').slice(0, 60);
  const advice = adviseOn(scope, name, joint === '|');
  // With no flag it may be a misspelt id, which the catalog can best advise on.
  const found = advice || texts.some((text) => text.startsWith('-')) ? undefined : scope.surface.find(texts.join(' '));
  if (found && 'action' in found) return { ...found, message: `${found.message} ${listServed(scope)}` };
  const sentences = [`${JSON.stringify(name)} is not a served program.`, listServed(scope), advice];
  return unknownCommand(name, sentences.filter(Boolean).join(' ') + suggestId(scope, texts));
}

function adviseOn({ host, sources }: Scope, name: string, followsPipe: boolean): string | undefined {
  const beside = `${name} runs only in a line with a served command, and not after a |.`;
  const folder = sources.find(({ cwd }) => cwd !== undefined)?.cwd;
  if (name === 'pwd' && folder) return `${beside} Without "cwd", calls run in ${JSON.stringify(folder)}.`;
  if (BUILTINS.has(name) || FILTERS.get(name)?.readsNothing) return beside;
  if (FILTERS.has(name))
    return `As a filter, ${name} opens no file, and can only follow a | in a line with a served command.`;
  if (INSTEAD.has(name) || !followsPipe) return INSTEAD.get(name);
  if (host.settings.filters === false) return 'No filter is allowed.';
  const filters = [...FILTERS].flatMap(([filter, { readsNothing }]) => (readsNothing ? [] : filter));
  return `These filters can also follow a |: ${filters.join(', ')}.`;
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
  return `Served: ${sources.map(({ catalog }) => catalog.name).join(', ')}.`;
}

function unknownCommand(command: string, message: string): NoPlan {
  return { action: 'refuse', code: 'unknown_command', message, rule: 'the catalog', command };
}
