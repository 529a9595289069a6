import { basename, dirname, join } from 'node:path';
import { ancestorsOf, entryAt, isWithin, realPath } from './paths.js';
import type { Places } from './places.js';

/** Each protected path that could be written: the entry itself, what it leads to if it is a link, and links on the way. */
export function protectedPaths(places: Places, lasting: readonly string[], secrets: readonly string[]): string[] {
  if (lasting.length === 0) return [];
  const isLasting = (path: string): boolean => lasting.some((folder) => isWithin(path, folder));
  // This runs for every call, and some hundred paths share a few folders.
  const realFolder = remembering(realPath);
  const isLink = remembering((path) => entryAt(path)?.isSymbolicLink() === true);
  const entryOf = (path: string): string => join(realFolder(dirname(path)), basename(path));

  const paths = [...places.hooksIn(lasting), ...secrets].flatMap((path) => [
    entryOf(path),
    ...(isLink(path) ? [realPath(path)] : []),
    ...(isLasting(path) ? ancestorsOf(path).filter(isLink).map(entryOf) : []),
  ]);
  return [...new Set(paths)].filter(isLasting);
}

function remembering<Value>(work: (path: string) => Value): (path: string) => Value {
  const known = new Map<string, Value>();
  return (path) => {
    if (!known.has(path)) known.set(path, work(path));
    return known.get(path) as Value;
  };
}
