import type { JsonObject } from '@verbport/schema-core';
import { inert, paint } from '../terminal/colour.js';
import { print, printJson } from '../terminal/print.js';
import type { Edit } from './apply.js';
import type { ClientApp } from './client.js';
import type { TargetFlags } from './target.js';

const WORDS = {
  add: ['Added', 'Would add', 'to'],
  update: ['Updated', 'Would update', 'in'],
  replace: ['Replaced', 'Would replace', 'in'],
  remove: ['Removed', 'Would remove', 'from'],
} as const;

/** What a command did, or would do, to an entry and to its hook. */
export interface InstallOutcome extends Edit {
  readonly client: ClientApp;
  readonly name: string;
  readonly hook?: Edit;
  readonly notes: readonly string[];
}

/** Prints an outcome. It shows the one entry and never the file, where other servers keep their secrets. */
export function printOutcome(outcome: InstallOutcome, { json, dryRun = false }: TargetFlags): void {
  const { client, name, hook, notes } = outcome;
  if (json) {
    printJson({ client: client.id, name, dryRun, ...factsOf(outcome), hook: hook && factsOf(hook), notes });
    return;
  }
  const edits = hook ? [outcome, hook] : [outcome];
  const isWritten = edits.some(({ change }) => change.action !== 'none') && !dryRun;
  const paragraphs = [
    editLines(`"${name}"`, outcome, dryRun),
    hook ? editLines(`the hook for "${name}"`, hook, dryRun) : [],
    ...notes.map((note) => [inert(note)]),
    [
      ...edits.flatMap(({ backup }) => (backup ? inert(`The file as it was: ${backup}`) : [])),
      ...(isWritten ? [`Restart ${client.title} for this to take effect.`] : []),
    ],
  ];
  print(paragraphs.flatMap((lines) => (lines.length > 0 ? [lines.join('\n')] : [])).join('\n\n'));
}

function factsOf({ file, change: { action, before, after }, backup }: Edit): object {
  return { file, action, before, after, backup };
}

function editLines(subject: string, { file, change: { action, before, after } }: Edit, dryRun: boolean): string[] {
  if (action === 'none') {
    const sentence = after ? `${subject} in ${file} is up to date.` : `There is no ${subject} in ${file}.`;
    return [inert(sentence.charAt(0).toUpperCase() + sentence.slice(1))];
  }
  const [did, would, preposition] = WORDS[action];
  return [inert(`${dryRun ? would : did} ${subject} ${preposition} ${file}`), ...difference(before, after)];
}

function difference(before: JsonObject = {}, after: JsonObject = {}): string[] {
  return Object.keys({ ...after, ...before }).flatMap((key) => {
    const [old, fresh] = [before, after].map((entry) => key in entry && inert(`${key}: ${JSON.stringify(entry[key])}`));
    if (old === fresh) return [`  ${old}`];
    return [...(old ? [paint('red', `- ${old}`)] : []), ...(fresh ? [paint('green', `+ ${fresh}`)] : [])];
  });
}
