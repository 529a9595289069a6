import type { Catalog } from '@verbport/schema-core';
import type { OpenSource } from '../open-source.js';
import { extendCatalog } from './extend-catalog.js';
import type { SourcePack } from './read-pack.js';

/** Gives a source its pack, and extends each catalog that it has from now on. */
export function withPack(source: OpenSource, { pack, additions }: SourcePack): OpenSource {
  // The server knows a change by a new object, so one catalog must always give the same one.
  const extended = new WeakMap<Catalog, Catalog>();
  const extend = (catalog: Catalog): Catalog => {
    const known = extended.get(catalog) ?? extendCatalog(catalog, additions);
    extended.set(catalog, known);
    return known;
  };
  const { catalog, currentCatalog } = source;
  return {
    ...source,
    pack,
    catalog: extend(catalog),
    currentCatalog: currentCatalog && (() => currentCatalog().then(extend)),
  };
}
