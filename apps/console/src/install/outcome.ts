import type { JsonObject } from '@verbport/schema-core';
import { inert, paint } from '../terminal/colour.js';
import { print, printJson } from '../terminal/print.js';
import type { Change } from './change.js';
import type { Client } from './client.js';
import type { TargetFlags } from './target.js';

const WORDS = {
  add: ['Added', 'Would add', 'to'],
  update: ['Updated', 'Would update', 'in'],
  replace: ['Replaced', 'Would replace', 'in'],
  remove: ['Removed', 'Would remove', 'from'],
} as const;

/** What a command did, or would do. */
export interface Outcome {
  readonly client: Client;
  readonly file: string;
  readonly name: string;
  readonly change: Change;
  readonly backup?: string;
  readonly notes: readonly string[];
}

/** Prints an outcome. It shows the one entry and never the file, where other servers keep their secrets. */
export function printOutcome(outcome: Outcome, { json, dryRun = false }: TargetFlags): void {
  const { client, file, name, change, backup, notes } = outcome;
  const { action, before, after } = change;
  if (json) {
    printJson({ client: client.id, file, name, action, dryRun, before, after, backup, notes });
    return;
  }
  const isWritten = action !== 'none' && !dryRun;
  const paragraphs = [
    [inert(headline(outcome, dryRun)), ...(action === 'none' ? [] : difference(before, after))],
    ...notes.map((note) => [inert(note)]),
    [
      ...(backup ? [inert(`The file as it was: ${backup}`)] : []),
      ...(isWritten ? [`Restart ${client.title} for this to take effect.`] : []),
    ],
  ];
  print(paragraphs.flatMap((lines) => (lines.length > 0 ? [lines.join('\n')] : [])).join('\n\n'));
}

function headline({ file, name, change: { action, after } }: Outcome, dryRun: boolean): string {
  if (action === 'none') return after ? `"${name}" in ${file} is up to date.` : `There is no "${name}" in ${file}.`;
  const [did, would, preposition] = WORDS[action];
  return `${dryRun ? would : did} "${name}" ${preposition} ${file}`;
}

function difference(before: JsonObject = {}, after: JsonObject = {}): string[] {
  return Object.keys({ ...after, ...before }).flatMap((key) => {
    const [old, fresh] = [before, after].map((entry) => key in entry && inert(`${key}: ${JSON.stringify(entry[key])}`));
    if (old === fresh) return [`  ${old}`];
    return [...(old ? [paint('red', `- ${old}`)] : []), ...(fresh ? [paint('green', `+ ${fresh}`)] : [])];
  });
}
