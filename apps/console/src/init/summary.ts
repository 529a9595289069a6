import { relative } from 'node:path';
import { count, someOf } from '../terminal/phrases.js';
import type { Proposal } from './propose.js';
import { MOST_PROPOSALS, offeredReads, type Starter } from './starter-files.js';

/** Tells a person what a first config says, what it only proposes, and what to do next. */
export function summarise(starter: Starter, written: readonly string[], config?: string): string {
  const { packs, proposals, offeredSources, offersAsking } = starter;
  const flag = config === undefined ? '' : ` --config ${/\s/.test(config) ? `'${config}'` : config}`;
  const ids = (list: readonly Proposal[]): string => someOf(list.map(({ id }) => id));
  const unaccepted = offeredReads(starter);
  const destructive = proposals.destructive.slice(0, MOST_PROPOSALS);
  const tasks = Object.values(offeredSources).map((source) => source.tasks);
  const inForce = [
    'The guard is on: a sandbox where one works, and masks for secrets.',
    ...packs.map((pack) => `The ${pack} pack says which calls read, and which ask a person.`),
    destructive.length > 0 && `These look destructive, and ask a person: ${ids(destructive)}.`,
  ];
  const offered = [
    unaccepted.length > 0 && `${count(unaccepted.length, 'read')}: ${ids(unaccepted)}.`,
    offersAsking && '"undeclared": "ask", so that a verb with no declared effect asks a person.',
    tasks.length > 0 && `The tasks of ${tasks.join(', ')}.`,
  ];
  return [
    `Wrote ${written.map((file) => relative('.', file)).join(' and ')}.`,
    ...bullets(inForce),
    ...(offered.some(Boolean) ? ['It proposes these in comments. Uncomment those that you accept.'] : []),
    ...bullets(offered),
    `Then check it with "verbport doctor${flag}", and connect a client with "verbport install <client>${flag}".`,
  ].join('\n');
}

function bullets(lines: readonly (string | false)[]): string[] {
  return lines.flatMap((line) => (line ? `- ${line}` : []));
}
