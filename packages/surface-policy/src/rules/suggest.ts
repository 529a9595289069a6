import { flagOf, nearest } from '@verbport/schema-core';
import type { Entry } from '../entry.js';
import type { Selector } from './selector.js';

/** Advice for a selector that names no verb. */
export function suggestVerb(selector: Selector, entries: readonly Entry[]): string {
  const written = selector.segments.filter((segment) => !segment.includes('*')).join(' ');
  // Advice that dropped the flag would turn a rule on one parameter into a rule on whole verbs.
  const flag = selector.flag ? ` ${selector.flag}` : '';
  if (written && entries.some(({ id }) => id.startsWith(`${written} `)))
    return `For the group, write "${written} *${flag}".`;
  const meant = new Map<string, string>();
  for (const { id, source, verb } of entries) {
    const words = [source, ...verb.path];
    const shown = selector.coversBelow ? `${words.slice(0, selector.segments.length).join(' ')} *` : id;
    for (const alias of verb.aliases ?? []) meant.set([...words.slice(0, -1), alias].join(' '), id);
    meant.set(verb.path.join(' '), id).set(shown, shown);
  }
  const close = meant.get(nearest(written, meant.keys()) ?? '');
  return close
    ? `Did you mean "${close}${flag}"?`
    : `A selector is a verb id, such as "${entries[0]?.id ?? 'git push'}".`;
}

/** Advice for a name or flag that none of these verbs has. */
export function suggestFlag(written: string, verbs: readonly Entry[]): string {
  const known = verbs.flatMap(({ verb }) =>
    verb.parameters.map((one) => (written.startsWith('-') ? (flagOf(one) ?? `--${one.name}`) : one.name)),
  );
  const close = nearest(written, new Set(known));
  return close ? `Did you mean "${close}"?` : 'Describe the verb to see its own.';
}
