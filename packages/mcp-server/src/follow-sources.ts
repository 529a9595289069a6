import { type Catalog, messageOf, type Source, unreadCatalog } from '@verbport/schema-core';
import type { Served } from './host.js';

const CHANGED = 'The program has changed since this call was checked. Make the call again.';

/**
 * Checks the policy against sources now, and again whenever one's catalog has changed. The first check throws. If a
 * later one fails, the sources that changed are not served, since a rule that no longer fits may have guarded something.
 */
export function followSources(
  sources: readonly Source[],
  check: (sources: readonly Source[]) => Served,
  warn: (message: string) => void,
  first: readonly Catalog[] = sources.map(({ catalog }) => catalog),
): () => Promise<Served> {
  const checkWith = (catalogs: readonly Catalog[]): Served =>
    check(sources.map((source, index) => withCatalog(source, catalogs[index] as Catalog)));
  let seen = first;
  let accepted = seen;
  let served = checkWith(seen);

  function accept(catalogs: Catalog[]): void {
    try {
      served = checkWith(catalogs);
      accepted = catalogs;
    } catch (error) {
      const reason = `It has changed, and the operator's policy no longer fits it. ${messageOf(error)}`;
      const changed = catalogs.filter((catalog) => !accepted.includes(catalog));
      for (const { name } of changed) warn(`"${name}" is not served. ${reason}`);
      served = checkWith(catalogs.map((one) => (changed.includes(one) ? unreadCatalog(one.name, reason) : one)));
    }
    seen = catalogs;
  }

  return async () => {
    const catalogs = await currentCatalogs(sources);
    if (catalogs.some((catalog, index) => catalog !== seen[index])) accept(catalogs);
    return served;
  };
}

/** Each source's catalog, read again if its program has changed. */
export function currentCatalogs(sources: readonly Source[]): Promise<Catalog[]> {
  return Promise.all(sources.map((source) => source.currentCatalog?.() ?? source.catalog));
}

// A call may wait for a person or for its turn, and what the gate decided holds only for the catalog that it saw.
function withCatalog(source: Source, catalog: Catalog): Source {
  const { currentCatalog } = source;
  if (!currentCatalog) return source;
  return {
    ...source,
    catalog,
    execute: async (call, context) =>
      (await currentCatalog()) === catalog
        ? source.execute(call, context)
        : { status: 'refused', code: 'not_ready', message: CHANGED },
  };
}
