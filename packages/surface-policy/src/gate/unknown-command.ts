import { type Catalog, nearest, snakeCase, verbId } from '@verbport/schema-core';
import type { Entry } from '../entry.js';
import type { Refusal } from './decision.js';

const MOST_NAMED = 8;
const MOST_WORDS = 12;

/** What a refusal of an unknown command may draw on. It names only verbs that the caller may run. */
export interface Neighbourhood {
  readonly catalogs: readonly Catalog[];
  readonly permitted: readonly Entry[];
  /** The name of the search tool. */
  readonly search: string;
  /** The verbs that a command could mean, permitted or not. */
  readonly lookup: (command: string) => readonly Entry[];
}

/** The first words of a command, where they name a verb and more follows. */
interface LeadingVerb {
  readonly words: string;
  readonly entry: Entry;
}

/** Refuses a command that names no single verb, and says what was probably meant. */
export function refuseUnknown(sent: string, around: Neighbourhood): Refusal {
  const whole = sent.trim().slice(0, 200);
  const unread = around.catalogs.find(({ name, verbs }) => verbs.length === 0 && name === whole.split(/\s/, 1)[0]);
  if (unread?.gaps[0]) {
    const message = `"${unread.name}" could not be read, so it is not served: ${unread.gaps[0].reason}`;
    return { action: 'refuse', code: 'not_ready', message, rule: 'the catalog', command: `${unread.name} …` };
  }
  const head = findHead(whole, around);
  // Agents write whole command lines here, and what follows the verb may be a secret.
  const command = head ? `${head.words} …` : whole.replace(/\s+-.*/s, ' …');
  const message = `Unknown command ${JSON.stringify(command)}. ${advise(whole, head?.entry, around)}`;
  return { action: 'refuse', code: 'unknown_command', message, rule: 'the catalog', command };
}

function findHead(command: string, { lookup }: Neighbourhood): LeadingVerb | undefined {
  const all = command.split(/\s+/, MOST_WORDS);
  for (let count = all.length - 1; count > 0; count--) {
    const words = all.slice(0, count).join(' ');
    const entry = lookup(words).find(({ verb }) => verb.path.length > 0);
    if (entry) return { words, entry };
  }
  return undefined;
}

function advise(command: string, head: Entry | undefined, around: Neighbourhood): string {
  const { catalogs, permitted, lookup, search } = around;
  const key = `${snakeCase(command)}_`;
  const candidates = lookup(command).filter((entry) => permitted.includes(entry));
  if (candidates.length > 0) return `It is ambiguous. Write one of: ${nameSome(candidates)}.`;
  for (const { name, gaps } of catalogs) {
    const gap = gaps.find(({ path }) => path.length > 0 && keysOf(name, path).some((prefix) => key.startsWith(prefix)));
    if (gap)
      return `"${verbId(name, gap.path)}" could not be read, so it is not served: ${gap.reason.replace(/\.$/, '')}.`;
  }
  const keyed = permitted.map((entry) => ({ entry, keys: keysOf(entry.source, entry.verb.path) }));
  const below = keyed.filter(({ keys }) => keys.some((own) => own.startsWith(key))).map(({ entry }) => entry);
  if (below.length > 0) return `It is a group. Write one of: ${nameSome(below)}.`;
  const ids = new Map(keyed.flatMap(({ entry, keys }) => keys.map((own) => [own, entry.id] as const)));
  const close = ids.get(nearest(key, ids.keys()) ?? '');
  if (head && permitted.includes(head) && !close?.startsWith(`${head.id} `)) {
    return `Did you mean "${head.id}"? Its values go in "arguments", by name.`;
  }
  return close ? `Did you mean "${close}"?` : `Use ${search} to find the right one.`;
}

function keysOf(source: string, path: readonly string[]): string[] {
  return [verbId(source, path), path.join(' ')].map((text) => `${snakeCase(text)}_`);
}

function nameSome(entries: readonly Entry[]): string {
  const more = entries.length - MOST_NAMED;
  const named = entries.slice(0, MOST_NAMED).map(({ id }) => `"${id}"`);
  return named.join(', ') + (more > 0 ? ` and ${more} more` : '');
}
