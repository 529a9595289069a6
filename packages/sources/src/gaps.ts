import { assertCoverage, type Catalog, messageOf, setupError, verbId } from '@verbport/schema-core';
import type { CacheEntry } from './cache/entry-file.js';
import type { SourceDescription } from './description.js';
import type { OpenOptions } from './open-options.js';

const MOST_NAMED = 5;

/** Whether a catalog's gaps let it be served. Those of help, specs and tasks do by default, since few are complete. */
export function isServable(
  { adapter, catalog }: CacheEntry,
  { allowGaps }: Pick<SourceDescription, 'allowGaps'>,
): boolean {
  const isAllowed = allowGaps ?? ['help', 'spec', 'catalog', 'tasks'].includes(adapter);
  return isAllowed || catalog.gaps.every(({ skipped }) => skipped);
}

/** Refuses what has just been read if its gaps are not allowed, or warns of them. A start from the cache does neither. */
export function checkGaps(entry: CacheEntry, options: Pick<SourceDescription, 'allowGaps'> & OpenOptions): void {
  const { catalog } = entry;
  try {
    if (!isServable(entry, options)) assertCoverage(catalog);
  } catch (error) {
    const advice = 'To serve the rest, pass --allow-gaps or set "allowGaps": true on the source.';
    throw setupError('coverage_gap', `${messageOf(error)}\n${advice}`);
  }
  if (catalog.gaps.length > 0) options.onWarning?.(describeGaps(catalog));
}

/** The warning for a catalog with gaps. It tells a command that is left out from one that is served in part. */
export function describeGaps({ name, verbs, gaps }: Catalog): string {
  if (verbs.length === 0) return `"${name}" has nothing to serve. ${gaps[0]?.reason}`;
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
