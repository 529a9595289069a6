import { type Catalog, isSameJson, messageOf, unreadCatalog } from '@verbport/schema-core';
import { checkGaps, isServable } from '../gaps.js';
import type { SourcePlan } from '../open-options.js';
import type { OpenSource } from '../open-source.js';
import { type CacheEntry, holds } from './entry-file.js';
import { cacheSlot, type FreshCatalog } from './slot.js';
import { areCurrent, onePerPackage, takeStamps } from './stamps.js';

/** How one source is read. */
export interface CatalogReader {
  /** All that decides which commands it shows, apart from its files. */
  readonly subject: unknown;
  readonly read: () => Promise<FreshCatalog>;
  /** Files that calls may write to, such as a database among its arguments. They are checked at a start alone. */
  readonly dataFiles?: readonly string[];
}

/** Gives a catalog from the cache or by reading, and reads it again whenever one of its files has changed. */
export async function followCatalog(
  { subject, read, dataFiles = [] }: CatalogReader,
  plan: SourcePlan,
): Promise<Pick<OpenSource, 'adapter' | 'catalog' | 'currentCatalog'>> {
  async function obtain(mayUseCache: boolean): Promise<CacheEntry> {
    const slot = cacheSlot(subject, plan);
    const cached = mayUseCache ? slot.load() : undefined;
    // A gap that stops the start may have been mended in a way that the cache cannot see.
    if (cached && isServable(cached, plan)) return watched(cached);
    const reading = await read();
    plan.signal?.throwIfAborted();
    const entry = slot.save(reading);
    checkGaps(entry, plan);
    return watched(entry);
  }

  function watched(entry: CacheEntry): CacheEntry {
    return { ...entry, stamps: onePerPackage(entry.stamps.filter(([path]) => !dataFiles.includes(path))) };
  }

  // After a failure it is tried again at the next change, since an upgrade may have been half done.
  async function renew(old: CacheEntry): Promise<CacheEntry> {
    const stamps = takeStamps(old.stamps.map(([path]) => path));
    try {
      const entry = await obtain(old.isSound?.() !== false);
      // A file that is written at every reading, or dated in the future, must not cause a reading for every call.
      const isSound = entry.isSound?.() === false && areCurrent(stamps) ? undefined : entry.isSound;
      const isSame = old.isSound?.() !== false && isSameJson(entry.catalog, old.catalog);
      return isSame ? { ...old, stamps: entry.stamps } : { ...entry, isSound };
    } catch (error) {
      const reason = `It has changed, and could not be read again. ${messageOf(error)}`;
      if (!plan.signal?.aborted) plan.onWarning?.(`"${plan.name}" is not served. ${reason}`);
      return { adapter: old.adapter, catalog: unreadCatalog(plan.name, reason), stamps };
    }
  }

  let latest = await obtain(!plan.refresh);
  let renewing: Promise<void> | undefined;

  async function currentCatalog(): Promise<Catalog> {
    if (!renewing && !holds(latest)) {
      renewing = renew(latest).then((entry) => {
        latest = entry;
        renewing = undefined;
      });
    }
    await renewing;
    return latest.catalog;
  }

  return { adapter: latest.adapter, catalog: latest.catalog, currentCatalog };
}
