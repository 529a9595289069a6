import { compileName } from './name-pattern.js';

/** The files that a glob is matched against. Paths are as the glob spells them, and the present folder is `''`. */
export interface Folders {
  /** The names in a folder that pass a test. None, if it cannot be read. */
  readonly list: (folder: string, isWanted: (name: string) => boolean) => Promise<readonly string[]>;
  readonly exists: (path: string) => Promise<boolean>;
}

/** The paths that a word's `glob` matches, as bash sorts them in the C locale. With none, bash passes the word's text. */
export async function expandGlob(glob: string, folders: Folders): Promise<string[]> {
  const names = glob.split('/').map(compileName);
  const lastWildcard = names.findLastIndex((name) => typeof name !== 'string');
  if (lastWildcard < 0) return [];
  let paths = [''];
  for (const [index, name] of names.slice(0, lastWildcard + 1).entries()) {
    const found: string[] = [];
    for (const path of paths) {
      const folder = index === 0 ? '' : `${path}/`;
      const entries = typeof name === 'string' ? [name] : await folders.list(folder, name);
      for (const entry of entries) found.push(folder + entry);
    }
    paths = found;
  }
  const rest = names
    .slice(lastWildcard + 1)
    .map((name) => `/${name}`)
    .join('')
    .replace(/\/+/g, '/');
  const matches: string[] = [];
  for (const path of paths) if (rest === '' || (await folders.exists(path + rest))) matches.push(path + rest);
  return matches.sort();
}
