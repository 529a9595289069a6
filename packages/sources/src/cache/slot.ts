import { readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { messageOf } from '@verbport/schema-core';
import type { OpenOptions } from '../open-options.js';
import { type CacheEntry, readEntry, writeEntry } from './entry-file.js';
import { cacheKey } from './key.js';
import { areCurrent, haveChangedSince, takeStamps } from './stamps.js';

const DAY = 24 * 60 * 60 * 1000;
const KEPT_DAYS = 30;
// Earlier releases kept modules in files of their own.
const ENTRY_NAME = /^[0-9a-f]{32}\.(catalog|module)(\.\d+\.draft)?$/;

/** A catalog as an adapter has just read it. */
export interface FreshCatalog extends Pick<CacheEntry, 'adapter' | 'catalog' | 'module'> {
  /** When one of these changes, the catalog is read again. */
  readonly files: readonly string[];
}

/** One source's place in the cache. A fault of the cache is a warning, never a failure. */
export interface CacheSlot {
  readonly load: () => CacheEntry | undefined;
  /** Stamps a reading and stores it, unless one of its files has changed since the slot was opened. */
  readonly save: (reading: FreshCatalog) => CacheEntry;
}

/** Opens the slot for a subject. Do so before reading the source, so that a file that changes meanwhile is noticed. */
export function cacheSlot(subject: unknown, options: Pick<OpenOptions, 'cacheFolder' | 'onWarning'>): CacheSlot {
  const { cacheFolder: folder, onWarning } = options;
  const file = join(folder || '', `${cacheKey(subject)}.catalog`);
  const openedAt = Date.now();

  function load(): CacheEntry | undefined {
    if (!folder) return undefined;
    try {
      return readEntry(file, ({ expiresAt = Infinity, stamps }) => openedAt < expiresAt && areCurrent(stamps));
    } catch (error) {
      const isAbsent = ['ENOENT', 'ENOTDIR'].includes((error as NodeJS.ErrnoException).code ?? '');
      const reason = error instanceof SyntaxError ? 'it is damaged' : messageOf(error);
      if (!isAbsent) onWarning?.(`The cached catalog ${file} cannot be used (${reason}), so it is being read again.`);
      return undefined;
    }
  }

  function save({ files, ...reading }: FreshCatalog): CacheEntry {
    const { adapter, catalog, module } = reading;
    // Help does not say which files it came from, and the cause of a gap may pass.
    const isUncertain = adapter === 'help' || catalog.gaps.length > 0;
    const stamps = takeStamps(files, { byContent: module !== undefined });
    const entry = { ...reading, stamps, ...(isUncertain && { expiresAt: openedAt + DAY }) };
    if (haveChangedSince(files, openedAt)) return { ...entry, isSound: () => false };
    if (!folder) return entry;
    try {
      writeEntry(file, entry);
      removeOldEntries(folder);
    } catch (error) {
      onWarning?.(
        `The catalog of "${catalog.name}" could not be cached (${messageOf(error)}), so every start will read it ` +
          'again. Set VERBPORT_CACHE to a folder that you can write to.',
      );
    }
    return entry;
  }

  return { load, save };
}

function removeOldEntries(folder: string): void {
  for (const name of readdirSync(folder).filter((candidate) => ENTRY_NAME.test(candidate))) {
    const stats = statSync(join(folder, name), { throwIfNoEntry: false });
    if (stats && stats.mtimeMs < Date.now() - KEPT_DAYS * DAY) rmSync(join(folder, name), { force: true });
  }
}
