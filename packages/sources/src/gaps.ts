import { type Catalog, verbId } from '@verbport/schema-core';
import type { CacheEntry } from './cache/entry-file.js';
import type { SourceDescription } from './description.js';
import type { OpenOptions } from './open-options.js';

const MOST_NAMED = 5;

/** Help and specs are seldom complete, and a saved catalog shows its gaps, so these allow them unless told not to. */
export function allowsGaps({ allowGaps }: Pick<SourceDescription, 'allowGaps'>, adapter: string): boolean {
  return allowGaps ?? ['help', 'spec', 'catalog'].includes(adapter);
}

/** Warns of the gaps in what has just been read. A start from the cache does not repeat the warning. */
export function warnOfGaps(
  { adapter, catalog }: CacheEntry,
  options: Pick<SourceDescription, 'allowGaps'> & OpenOptions,
): void {
  if (catalog.gaps.length > 0 && allowsGaps(options, adapter)) options.onWarning?.(describeGaps(catalog));
}

/** The warning for a catalog with gaps. It tells a command that is left out from one that is served in part. */
export function describeGaps({ name, verbs, gaps }: Catalog): string {
  const served = new Set([name]);
  for (const { path } of verbs) {
    for (let depth = 1; depth <= path.length; depth++) served.add(verbId(name, path.slice(0, depth)));
  }
  const gapIds = [...new Set(gaps.map(({ path }) => verbId(name, path)))];
  const missing = gapIds.filter((id) => !served.has(id));
  const partial = gapIds.filter((id) => served.has(id));
  return [
    `"${name}" has ${gaps.length} ${gaps.length === 1 ? 'gap' : 'gaps'}.`,
    ...sentence('Not served', missing),
    ...sentence('Served only in part', partial),
    '"verbport inspect" gives the reasons.',
  ].join(' ');
}

function sentence(label: string, ids: readonly string[]): string[] {
  const rest = ids.length > MOST_NAMED ? ` and ${ids.length - MOST_NAMED} more` : '';
  return ids.length > 0 ? [`${label}: ${ids.slice(0, MOST_NAMED).join(', ')}${rest}.`] : [];
}
