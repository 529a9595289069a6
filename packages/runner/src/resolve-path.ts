import { homedir } from 'node:os';
import { resolve } from 'node:path';

/** The absolute form of a path that an operator wrote. No shell has read it, so a leading `~/` is made home here. */
export function resolvePath(folder: string, path: string): string {
  return /^~($|[/\\])/.test(path) ? resolve(homedir(), `.${path.slice(1)}`) : resolve(folder, path);
}
