import fs, { type Stats } from 'node:fs';

// Taken now, since in a spare the program may replace it.
const { statSync } = fs;

/** What a path leads to, or `undefined` if that is nothing that we can see. */
export function statOf(path: string): Stats | undefined {
  try {
    return statSync(path, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}

/** A text that differs once a file was written or replaced, or a folder gained or lost an entry. */
export function stampOf(stats: Stats | undefined): string {
  // Unlike the time of modification, the time of change cannot be set back.
  return stats ? `${stats.dev}:${stats.ino}:${stats.size}:${stats.ctimeMs}` : 'absent';
}
