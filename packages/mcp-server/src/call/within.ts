import { lstatSync, readdirSync, readlinkSync, realpathSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, parse, relative, resolve, sep } from 'node:path';
import { isPlainPath, isTooLong } from './plain-path.js';

const MAX_LINKS = 40;

/** Whether a path, as a program in `cwd` would open it, lies in one of these absolute folders. It need not exist. */
export function liesWithin(path: string, folders: readonly string[], cwd: string): boolean {
  if (!isPlainPath(path)) return false;
  const roots = folders.flatMap((folder) => followLinks(folder) ?? []);
  const isInside = (reading: string): boolean => {
    const real = followLinks(reading);
    return real !== undefined && roots.some((root) => contains(root, real));
  };
  // The system follows a link before it reads the `..` after it; a program that tidies the path first does not.
  const readings = new Set([isAbsolute(path) ? path : `${cwd}${sep}${path}`, resolve(cwd, path)]);
  return [...readings].every(
    (reading) => isInside(reading) && (!path.includes('*') || linksIn(reading).every(isInside)),
  );
}

/** Where an absolute path that we open ourselves leads, if that is in one of these folders. It need not exist. */
export function realPathWithin(path: string, folders: readonly string[]): string | undefined {
  const real = path.includes('\0') || isTooLong(path) ? undefined : followLinks(path);
  return real !== undefined && folders.some((folder) => contains(followLinks(folder) ?? folder, real))
    ? real
    : undefined;
}

/** A folder as a call in `cwd` must write it: relative, unless that would leave `cwd`. */
export function spellFolder(folder: string, cwd: string): string {
  return contains(cwd, folder) ? relative(cwd, folder) || '.' : folder;
}

// The links that a glob could match. Its middle and its case are ignored, which can only add to them.
function linksIn(glob: string): string[] {
  const parts = basename(glob).toLowerCase().split('*');
  const mayMatch = (name: string): boolean => name.startsWith(parts[0] ?? '') && name.endsWith(parts.at(-1) ?? '');
  return (attempt(() => readdirSync(dirname(glob), { withFileTypes: true })) ?? [])
    .filter((entry) => entry.isSymbolicLink() && mayMatch(entry.name.toLowerCase()))
    .map(({ name }) => `${dirname(glob)}${sep}${name}`);
}

// One step at a time, since `realpath` fails on a file that is yet to be written, or a link to one.
function followLinks(path: string, links = { left: MAX_LINKS }): string | undefined {
  const { root } = parse(path);
  let reached = root;
  let exists = true;
  for (const step of path.slice(root.length).split(sep === '/' ? '/' : /[\\/]/)) {
    const next = step === '..' ? dirname(reached) : join(reached, step);
    const found = attempt(() => lstatSync(next, { throwIfNoEntry: false }));
    const target = found?.isSymbolicLink() ? attempt(() => readlinkSync(next)) : undefined;
    if (target !== undefined && links.left-- === 0) return undefined;
    const followed =
      target === undefined ? next : followLinks(isAbsolute(target) ? target : `${reached}${sep}${target}`, links);
    if (followed === undefined) return undefined;
    reached = followed;
    exists = found !== undefined;
  }
  // Gives the file system's own case where it ignores case.
  return (exists && attempt(() => realpathSync.native(reached))) || reached;
}

function attempt<Result>(read: () => Result): Result | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

function contains(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way !== '..' && !way.startsWith(`..${sep}`) && !isAbsolute(way);
}
