import { statSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The ending of a file that Node, or a loader on top of it, would run. */
export const SCRIPT_ENDING = /\.[cm]?[jt]sx?$/;

/** Whether a path leads to a file. */
export function isFile(path: string): boolean {
  return modeOf(path) !== undefined;
}

/** The executable that a shell would start for this word, if there is one. */
export function findExecutable(word: string): string | undefined {
  const folders = /[\\/]/.test(word) ? [''] : [...(process.env.PATH ?? '').split(delimiter), 'node_modules/.bin'];
  const isWindows = process.platform === 'win32';
  return folders
    .flatMap((folder) => (isWindows ? ['.exe', '.cmd'] : ['']).map((ending) => join(folder, word + ending)))
    .find((file) => (isWindows ? isFile(file) : (modeOf(file) ?? 0) & 0o111));
}

function modeOf(path: string): number | undefined {
  try {
    const stats = statSync(path);
    return stats.isFile() ? stats.mode : undefined;
  } catch {
    return undefined;
  }
}
