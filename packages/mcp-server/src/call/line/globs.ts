import { lstat, opendir } from 'node:fs/promises';
import { isAbsolute, sep } from 'node:path';
import { expandGlob, type Folders, type LineWord } from '@verbport/command-line';
import type { Source } from '@verbport/schema-core';
import type { Scope } from '../../host.js';
import { foldersOf, isFolder } from '../folder.js';
import type { NoPlan } from '../plan.js';
import { realPathWithin } from '../within.js';

const MAX_MATCHES = 10_000;
const MAX_NAMES_READ = 100_000;
const TO_PASS_IT_ON = 'Quote the pattern to pass it on as it is';

/**
 * A command's words with their globs expanded. The server reads the folders, and no program does, so a glob lists only
 * those that the source may run in and those under `redirects`.
 */
export async function expandWords(
  scope: Scope,
  words: readonly LineWord[],
  source: Source,
  cwd: string,
): Promise<string[] | NoPlan> {
  const allowed = [...foldersOf(source), ...scope.redirects];
  const absolute = (path: string): string => (isAbsolute(path) ? path : `${cwd}${sep}${path}`);
  let refusal: NoPlan | undefined;
  let namesLeft = MAX_NAMES_READ;
  const folders: Folders = {
    exists: (path) => lstat(absolute(path)).then(Boolean, () => false),
    list: async (folder, isWanted) => {
      if (refusal || allowed.length === 0 || !isFolder(absolute(folder))) return [];
      const real = realPathWithin(absolute(folder), allowed);
      const { names = [], read = 0 } = real === undefined ? {} : await listUpTo(real, namesLeft + 1, isWanted);
      namesLeft -= read;
      if (real === undefined)
        refusal = refuse(
          'denied',
          `A glob may list only folders that "${source.catalog.name}" can run in. Name the files. ${TO_PASS_IT_ON}.`,
        );
      if (namesLeft < 0) refusal = tooMany(`read more than ${MAX_NAMES_READ.toLocaleString('en')} names`);
      return names;
    },
  };

  const expanded: string[] = [];
  let matchesLeft = MAX_MATCHES;
  for (const { text, glob } of words) {
    const matches = glob === undefined ? [] : await expandGlob(glob, folders);
    matchesLeft -= matches.length;
    if (refusal || matchesLeft < 0)
      return refusal ?? tooMany(`match more than ${MAX_MATCHES.toLocaleString('en')} files`);
    if (matches.some((match) => match.startsWith('-'))) {
      return refuse(
        'unsafe_value',
        'A glob matches a file whose name starts with a dash, which would be read as a flag. Start the pattern with ./',
      );
    }
    expanded.push(...(matches.length > 0 ? matches : [text]));
  }
  return expanded;
}

// Names are tested as they are read, so that other callers get a turn between batches.
async function listUpTo(
  folder: string,
  most: number,
  isWanted: (name: string) => boolean,
): Promise<{ readonly names: string[]; readonly read: number }> {
  const listing = { names: [] as string[], read: 0 };
  try {
    for await (const { name } of await opendir(folder, { bufferSize: 1024 })) {
      if (isWanted(name)) listing.names.push(name);
      if (++listing.read >= most) break;
    }
  } catch {
    // As in a shell, a folder that cannot be read has no matches.
  }
  return listing;
}

function tooMany(excess: string): NoPlan {
  return refuse('too_large', `The globs of one command ${excess}. Narrow them, or name a folder. ${TO_PASS_IT_ON}.`);
}

function refuse(code: string, message: string): NoPlan {
  return { action: 'refuse', code, message, rule: 'globs' };
}
