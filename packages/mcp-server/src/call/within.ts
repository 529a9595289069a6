import { readlinkSync, realpathSync } from 'node:fs';
import { dirname, isAbsolute, join, parse, relative, resolve, sep } from 'node:path';

const MAX_LINKS = 40;
// Programs give these meanings of their own: a home folder, a file of arguments, a URL, stdin, a brace or dot glob.
const NOT_A_PLAIN_PATH = /^[~@]|^[a-z][a-z0-9+.-]+:|^-$|^$|\0|\{[^}]*[,.]|(^|[\\/])\.[^\\/]*[*?[]/i;

/** Whether a path, as a program in `cwd` would open it, lies in one of these absolute folders. It need not exist. */
export function liesWithin(path: string, folders: readonly string[], cwd: string): boolean {
  if (NOT_A_PLAIN_PATH.test(path)) return false;
  const roots = folders.flatMap((folder) => followLinks(folder) ?? []);
  // The system follows a link before it reads the `..` after it; a program that tidies the path first does not.
  const readings = [isAbsolute(path) ? path : `${cwd}${sep}${path}`, resolve(cwd, path)];
  return readings.every((reading) => {
    const real = followLinks(reading);
    return real !== undefined && roots.some((root) => contains(root, real));
  });
}

// One step at a time, since `realpath` fails on a file that is yet to be written, or a link to one.
function followLinks(path: string, links = { left: MAX_LINKS }): string | undefined {
  const { root } = parse(path);
  let reached = root;
  for (const step of path.slice(root.length).split(sep === '/' ? '/' : /[\\/]/)) {
    const next = step === '..' ? dirname(reached) : join(reached, step);
    const target = attempt(() => readlinkSync(next));
    if (target !== undefined && links.left-- === 0) return undefined;
    const followed =
      target === undefined ? next : followLinks(isAbsolute(target) ? target : `${reached}${sep}${target}`, links);
    if (followed === undefined) return undefined;
    reached = followed;
  }
  // Gives the file system's own case where it ignores case.
  return attempt(() => realpathSync.native(reached)) ?? reached;
}

function attempt(read: () => string): string | undefined {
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
