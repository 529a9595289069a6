import { oneLine, verbId } from '@verbport/schema-core';
import type { Entry } from '@verbport/surface-policy';
import type { Scope } from '../../host.js';
import { escapeHidden } from '../../tools/escape-hidden.js';
import { shorten } from '../../tools/parameter-lines.js';

const LONGEST_SUMMARY = 70;
// Past this many commands, a list with their summaries costs more than a search.
const MOST_SUMMARISED = 40;

/** The group that words such as `order --help` ask about, as an entry with no parameters, if the caller may run a verb of it. */
export function groupAskedAbout(scope: Scope, source: string, words: readonly string[]): Entry | undefined {
  const path = words.slice(0, -1);
  if (!['--help', '-h'].includes(words.at(-1) ?? '') || verbsBelow(scope, source, path).length === 0) return undefined;
  return { id: verbId(source, path), source, verb: { path, summary: '', parameters: [] } };
}

function verbsBelow({ surface }: Scope, source: string, path: readonly string[]): Entry[] {
  const isBelow = ({ verb }: Entry): boolean =>
    verb.path.length > path.length && path.every((word, at) => verb.path[at] === word);
  return surface.permitted().filter((entry) => entry.source === source && isBelow(entry));
}

/** The commands straight under a verb or a group, as `--help` lists them. There is no text if there are none. */
export function listCommands(scope: Scope, { id, source, verb: { path } }: Entry): string | undefined {
  const byWord = new Map<string, Entry[]>();
  for (const entry of verbsBelow(scope, source, path)) {
    const word = entry.verb.path[path.length] ?? '';
    const group = byWord.get(word) ?? [];
    group.push(entry);
    byWord.set(word, group);
  }
  if (byWord.size === 0) return undefined;
  const heading = `Commands of ${id}, each with its own --help:`;
  if (byWord.size > MOST_SUMMARISED) return escapeHidden(`${heading} ${[...byWord.keys()].join(', ')}`);
  const rows = [...byWord].map(([word, entries]) => `- ${word}: ${summarise(entries, path.length + 1)}`);
  return [heading, ...rows].map((row) => escapeHidden(row)).join('\n');
}

// A group has no summary of its own, so the names of its commands stand for one.
function summarise(entries: readonly Entry[], depth: number): string {
  const own = entries.find(({ verb }) => verb.path.length === depth);
  const text = own ? oneLine(own.verb.summary) : [...new Set(entries.map(({ verb }) => verb.path[depth]))].join(', ');
  return shorten(text, LONGEST_SUMMARY);
}
