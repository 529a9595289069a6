import { readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { type Catalog, messageOf } from '@verbport/schema-core';
import { type Entry, readEntry, writeEntry } from './entry-file.js';
import { areCurrent, haveChangedSince, takeStamps } from './stamps.js';

const DAY = 24 * 60 * 60 * 1000;
const KEPT_DAYS = 30;
const ENTRY_NAME = /^[0-9a-f]{32}\.(catalog|module)(\.\d+\.draft)?$/;

/** A catalog as an adapter has just read it. */
export interface Reading {
  readonly adapter: string;
  readonly catalog: Catalog;
  /** When one of these changes, the catalog is read again. */
  readonly files: readonly string[];
}

/** One source's place in the cache. A fault of the cache is a warning, never a failure. */
export interface CacheSlot {
  readonly load: () => Entry | undefined;
  readonly save: (reading: Reading) => void;
}

/** Opens a slot. Do so before reading the program, so that a file that changes meanwhile is noticed. */
export function cacheSlot(folder: string, key: string, onWarning: (message: string) => void): CacheSlot {
  const file = join(folder, `${key}.catalog`);
  const openedAt = Date.now();
  const load = (): Entry | undefined => {
    try {
      return readEntry(file, ({ expiresAt = Infinity, stamps }) => openedAt < expiresAt && areCurrent(stamps));
    } catch (error) {
      const isAbsent = ['ENOENT', 'ENOTDIR'].includes((error as NodeJS.ErrnoException).code ?? '');
      const reason = error instanceof SyntaxError ? 'it is damaged' : messageOf(error);
      if (!isAbsent) onWarning(`The cached catalog ${file} cannot be used (${reason}), so it is being read again.`);
      return undefined;
    }
  };
  const save = ({ adapter, catalog, files }: Reading): void => {
    const stamps = takeStamps(files);
    if (haveChangedSince(files, openedAt)) return;
    // Help does not say which files it came from, and the cause of a gap may pass.
    const isUncertain = adapter === 'help' || catalog.gaps.length > 0;
    try {
      writeEntry(file, { adapter, catalog, stamps, ...(isUncertain && { expiresAt: openedAt + DAY }) });
      removeOldEntries(folder);
    } catch (error) {
      onWarning(
        `The catalog of "${catalog.name}" could not be cached (${messageOf(error)}), so every start will read it ` +
          'again. Set VERBPORT_CACHE to a folder that you can write to.',
      );
    }
  };
  return { load, save };
}

/** Removes the catalogs and modules that were written more than 30 days ago. */
export function removeOldEntries(folder: string): void {
  for (const name of readdirSync(folder).filter((candidate) => ENTRY_NAME.test(candidate))) {
    const stats = statSync(join(folder, name), { throwIfNoEntry: false });
    if (stats && stats.mtimeMs < Date.now() - KEPT_DAYS * DAY) rmSync(join(folder, name), { force: true });
  }
}
