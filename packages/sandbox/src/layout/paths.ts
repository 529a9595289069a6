import { lstatSync, readdirSync, readFileSync, realpathSync, type Stats } from 'node:fs';
import { basename, dirname, join } from 'node:path';

/** Whether a path is this folder, or lies in it. */
export function isWithin(path: string, folder: string): boolean {
  return path === folder || path.startsWith(folder === '/' ? folder : `${folder}/`);
}

/** What is at a path, without following a last link. `undefined` if we can see nothing there. */
export function entryAt(path: string): Stats | undefined {
  return orNothing(() => lstatSync(path, { throwIfNoEntry: false }));
}

/** A path with its links followed, as far as it exists. */
export function realPath(path: string): string {
  const real = entryAt(path) && orNothing(() => realpathSync.native(path));
  return real ?? join(realPath(dirname(path)), basename(path));
}

/** The folders above a path, nearest first. */
export function ancestorsOf(path: string): string[] {
  const parent = dirname(path);
  return parent === path ? [] : [parent, ...ancestorsOf(parent)];
}

/** The paths of a folder's entries. None if it cannot be listed. */
export function entriesOf(folder: string): string[] {
  return (orNothing(() => readdirSync(folder)) ?? []).map((name) => join(folder, name));
}

/** The text of a small, plain file. A command may have left a FIFO or a huge file in its place. */
export function smallText(path: string): string | undefined {
  const entry = entryAt(realPath(path));
  return entry?.isFile() && entry.size < 2 ** 20 ? orNothing(() => readFileSync(path, 'utf8')) : undefined;
}

/** The result, or `undefined` if the file system refuses. */
export function orNothing<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}
