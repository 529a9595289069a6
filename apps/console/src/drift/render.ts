import { inert, paint } from '../terminal/colour.js';
import { count } from '../terminal/phrases.js';
import type { CatalogChange } from './compare.js';
import type { JudgedChange } from './judge.js';

const LONGEST_VALUE = 80;
const MARKS = { added: ['+', 'green'], removed: ['-', 'red'], changed: ['~', 'yellow'] } as const;

/** One line for each change, and then the new ways to do harm once more, where they cannot be missed. */
export function renderChanges(changes: readonly JudgedChange[], file: string, hasPinned: boolean): string {
  if (changes.length === 0) return `No drift from ${file}.`;
  const lines = changes.map((change) => {
    const [mark, style] = MARKS[change.change];
    const fields = change.fields?.map(({ field, before, after }) => `${field} ${show(before)} -> ${show(after)}`);
    const detail = fields ? `changed: ${fields.join('; ')}` : change.change;
    return `${paint(style, mark)} ${inert(`${subjectOf(change)} ${detail}`)}`;
  });
  const alarms = changes
    .filter(({ destructive }) => destructive)
    .map((change) => paint('red', inert(`New and destructive: ${subjectOf(change)}`)));
  // Through the config, `inspect` would read the saved catalog, which the shell's `>` has just emptied.
  const save = hasPinned
    ? '"verbport inspect --json -- <program>" again: through "catalog", inspect does not read the program'
    : '"verbport inspect --json" again';
  const advice = `${count(changes.length, 'change')} from ${file}. To accept, save ${save}.`;
  return [...lines, '', ...alarms, advice].join('\n');
}

function subjectOf({ command, parameter }: CatalogChange): string {
  return parameter === undefined ? command : `${command}: parameter "${parameter}"`;
}

function show(value: unknown): string {
  const text = value === null ? 'none' : JSON.stringify(value);
  return text.length > LONGEST_VALUE ? `${text.slice(0, LONGEST_VALUE)}…` : text;
}
