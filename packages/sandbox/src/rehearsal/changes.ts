import type { Stats } from 'node:fs';
import { lstat, readdir, readFile, readlink } from 'node:fs/promises';
import { join } from 'node:path';
import type { Backend } from '../backend.js';
import { entryAt } from '../layout/paths.js';
import type { Layers } from './layers.js';

/** Absolute paths, sorted. A folder is listed only when it holds nothing, and then ends in a slash. */
export interface Changes {
  readonly added: readonly string[];
  readonly changed: readonly string[];
  readonly deleted: readonly string[];
}

interface Findings extends Record<keyof Changes, string[]> {
  /** For each folder that was written to, its old entries that the upper layer does not mention. */
  readonly unmentioned: string[][];
}

const MAX_DELETED = 200_000;
// Prints `y` or `n` for each argument, as it exists or not.
const EXISTS = 'for path; do if [ -e "$path" ] || [ -L "$path" ]; then printf y; else printf n; fi; done';
const PATHS_PER_CHECK = 200;

/** Compares each upper layer with the folder beneath it. */
export async function listChanges(backend: Backend, { layout }: Layers): Promise<Changes> {
  const found: Findings = { added: [], changed: [], deleted: [], unmentioned: [] };
  for (const rule of layout.rules) if (rule.kind === 'layered') await compareFolder(rule.upper, rule.path, found);

  // A folder that was removed and made again hides all its old entries. Only an extended attribute says so, which
  // Node cannot read, so the overlay is mounted once more and asked for one old entry of each folder.
  for (let start = 0; start < found.unmentioned.length; start += PATHS_PER_CHECK) {
    const groups = found.unmentioned.slice(start, start + PATHS_PER_CHECK);
    const argv = ['/bin/sh', '-c', EXISTS, 'sh', ...groups.map(([path = '']) => path)];
    const { ok, stdout, stderr } = await backend.run(backend.wrap(layout, { argv, cwd: '/' }));
    if (!ok) throw new Error(stderr.trim());
    for (const path of groups.filter((_, index) => stdout[index] === 'n').flat())
      await listAll(path, path, found.deleted);
  }
  return { added: found.added.sort(), changed: found.changed.sort(), deleted: found.deleted.sort() };
}

async function compareFolder(upper: string, lower: string, found: Findings): Promise<void> {
  const written = new Set(await readdir(upper));
  const unmentioned = (await readdir(lower)).filter((name) => !written.has(name));
  if (unmentioned.length > 0) found.unmentioned.push(unmentioned.map((name) => join(lower, name)));
  for (const name of written) await compareEntry(join(upper, name), join(lower, name), found);
}

async function compareEntry(upper: string, lower: string, found: Findings): Promise<void> {
  const [after, before] = [await lstat(upper), entryAt(lower)];
  // The overlay marks a deletion with the device 0:0.
  const isDeleted = after.isCharacterDevice() && after.rdev === 0;
  if (before && !isDeleted && before.isDirectory() === after.isDirectory()) {
    if (!after.isDirectory()) {
      if (await differs(upper, after, lower, before)) found.changed.push(lower);
      return;
    }
    if (after.mode !== before.mode) found.changed.push(`${lower}/`);
    return compareFolder(upper, lower, found);
  }
  if (before) await listAll(lower, lower, found.deleted);
  if (!isDeleted) await listAll(upper, lower, found.added);
}

// Opening a file for writing is enough to copy it to the upper layer.
async function differs(upper: string, after: Stats, lower: string, before: Stats): Promise<boolean> {
  if (after.mode !== before.mode || after.size !== before.size) return true;
  if (after.isSymbolicLink()) return (await readlink(upper)) !== (await readlink(lower));
  return after.isFile() && !(await readFile(upper)).equals(await readFile(lower));
}

/** Lists all that is at `path`, under the name `shownAs`. */
async function listAll(path: string, shownAs: string, list: string[]): Promise<void> {
  if (list.length > MAX_DELETED) throw new Error(`it would delete more than ${MAX_DELETED} files`);
  if (!entryAt(path)?.isDirectory()) return void list.push(shownAs);
  const names = await readdir(path);
  if (names.length === 0) list.push(`${shownAs}/`);
  for (const name of names) await listAll(join(path, name), join(shownAs, name), list);
}
