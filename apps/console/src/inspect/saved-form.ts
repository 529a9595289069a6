import type { Catalog } from '@verbport/schema-core';

/** What `inspect --json` prints: one source's catalog with its adapter, or a list of those for several sources. */
export function toSavedForm(sources: readonly { readonly adapter: string; readonly catalog: Catalog }[]): unknown {
  const catalogs = sources.map(({ adapter, catalog: { version, name, verbs, gaps } }) => ({
    version,
    name,
    adapter,
    verbs,
    gaps,
  }));
  return catalogs.length === 1 ? catalogs[0] : { version: 1, catalogs };
}
