import { readdirSync, readFileSync, type Stats, statSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { digest } from './key.js';

const SCRIPT = /\.[cm]?[jt]s$/;

/** Each path, with a text that changes when what is there does, and perhaps the hash of its content. */
export type Stamps = readonly (readonly [path: string, stamp: string, content?: string])[];

/**
 * Stamps a program's files. The folders of its own scripts count too, since a program that loads every file in a
 * folder gains a command without any of its files changing. Those end in a separator, and only their scripts count,
 * since they may hold the program's data as well. In a folder that is itself among the files, every name counts.
 *
 * `byContent` is for files that are all that the catalog depends on. One of those may be touched and still be current.
 */
export function takeStamps(files: readonly string[], { byContent = false } = {}): Stamps {
  if (byContent) return files.map((file) => [file, stampOf(file), (isOwn(file) && contentOf(file)) || undefined]);
  const scriptFolders = files
    .filter((file) => SCRIPT.test(file) && isOwn(file))
    .map((file) => join(dirname(file), sep));
  return [...new Set([...files, ...scriptFolders])].map((path) => [path, stampOf(path)]);
}

/** Whether all is as it was when it was stamped. */
export function areCurrent(stamps: Stamps): boolean {
  return stamps.every(([path, stamp, content]) => stampOf(path) === stamp || (content && contentOf(path) === content));
}

/** Whether any of the files was written after a moment, so that a stamp taken now might not match what was read. */
export function haveChangedSince(files: readonly string[], moment: number): boolean {
  return files.some((file) => {
    const stats = statOf(file);
    return stats?.isFile() && Math.floor(stats.ctimeMs) > moment;
  });
}

function isOwn(file: string): boolean {
  return !file.includes(`${sep}node_modules${sep}`);
}

function contentOf(file: string): string | undefined {
  try {
    return digest(readFileSync(file));
  } catch {
    return undefined;
  }
}

// Archives and package managers set a file's modification time to what they like, but not its change time.
function stampOf(path: string): string {
  const stats = statOf(path);
  if (!stats) return 'absent';
  return stats.isDirectory() ? listFolder(path) : `${stats.size} ${stats.mtimeMs} ${stats.ctimeMs}`;
}

function statOf(path: string): Stats | undefined {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}

function listFolder(folder: string): string {
  try {
    return readdirSync(folder)
      .filter((name) => !folder.endsWith(sep) || SCRIPT.test(name))
      .join('/');
  } catch {
    return 'unreadable';
  }
}

/** Fewer stamps, to check before each call. An installed package is replaced whole, so one of its files speaks for all. */
export function onePerPackage(stamps: Stamps): Stamps {
  const packageOf = (path: string): string =>
    /^.*[/\\]node_modules[/\\](@[^/\\]+[/\\])?[^./\\][^/\\]*/.exec(path)?.[0] ?? path;
  const files = stamps.filter(([, stamp]) => stamp !== 'absent');
  const absent = stamps.filter(([, stamp]) => stamp === 'absent');
  return [...new Map(files.map((stamp) => [packageOf(stamp[0]), stamp])).values(), ...absent];
}
