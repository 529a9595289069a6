import { userInfo } from 'node:os';
import { delimiter, isAbsolute, join, resolve } from 'node:path';
import type { Access, Variables } from '../access.js';
import { CACHES, HOME_HOOKS, MIXED_FILES, PROJECT_HOOKS, SECRET_PATHS, TOOL_HOOKS } from './known-paths.js';
import { entryAt, isWithin, orNothing, realPath } from './paths.js';
import { findRepository, hooksOf, isGitFolder, type Repository, repositoriesBelow } from './repository.js';

/** Where the paths of one `Access` lie. Its folders are settled once, so that no command can widen them. */
export interface Places {
  /** The real folders, with their working trees and repositories. */
  readonly folders: readonly string[];
  readonly home: string;
  readonly temporary: readonly string[];
  readonly caches: readonly { readonly variable: string; readonly path: string }[];
  readonly secrets: readonly string[];
  readonly mixedFiles: readonly { readonly path: string; readonly secretLines: RegExp }[];
  /** Whether a path is one of those that are hidden or protected by name. */
  readonly isWellKnown: (path: string) => boolean;
  /** Absolute paths for paths as they are written in an `Access`. One that names an unset variable is left out. */
  readonly expand: (paths?: readonly string[]) => string[];
  /** The same, with links followed. One that leaves a writable folder by a link is left out: a command may have made it. */
  readonly granted: (paths?: readonly string[]) => string[];
  /** The paths to protect at this moment, when these paths can be written. */
  readonly hooksIn: (writable: readonly string[]) => string[];
}

/** Works out where an `Access` points. */
export function findPlaces(access: Access): Places {
  const { env } = access;
  // Some programs believe HOME, and others the password file.
  const homes = unique([env.HOME, orNothing(() => userInfo().homedir)].filter(isFolderName).map(realPath));
  const home = homes[0] ?? '/nonexistent';
  const first = realPath(access.folders[0]);
  const own = unique([first, ...withoutEscapes(access.folders.slice(1), [first])]);
  const repositories = own.flatMap((folder) => findRepository(folder, homes) ?? []);
  const folders = unique([...own, ...repositories.flatMap(({ tree, gitFolder }) => [tree, gitFolder])]);
  // These too are found once, before the first write. One that a command then makes is its own, to change or delete.
  let below: readonly Repository[] | undefined;
  function allRepositories(): Repository[] {
    below ??= own.flatMap((folder) => repositoriesBelow(folder));
    return [...repositories, ...below];
  }
  const gitFolders = (): string[] =>
    unique([
      ...own
        .filter((folder) => !repositories.some(({ tree }) => isWithin(folder, tree)))
        .map((folder) => join(folder, '.git')),
      ...allRepositories().map(({ gitFolder }) => gitFolder),
    ]);
  const base = { folder: first, gitFolders, env };

  const expand = (paths: readonly string[] = [], at = home): string[] =>
    paths.flatMap((path) => expandPath(path, { ...base, home: at }));
  const inEveryHome = (paths: readonly string[]): string[] => unique(homes.flatMap((at) => expand(paths, at)));
  const fixedHooks = [...inEveryHome([...HOME_HOOKS, ...TOOL_HOOKS]), ...expand(access.protect)];
  const secrets = inEveryHome(SECRET_PATHS);
  const writable = [...folders, ...expand(access.write).map(realPath)];

  function hooksIn(paths: readonly string[]): string[] {
    const known = allRepositories();
    const places = unique([...paths.filter((path) => entryAt(path)?.isDirectory()), ...known.map(({ tree }) => tree)]);
    const inPlaces = places.flatMap((folder) => {
      if (known.some(({ gitFolder }) => gitFolder === folder)) return [];
      if (isGitFolder(folder)) return hooksOf({ tree: folder, gitFolder: folder }, home, paths);
      const repository = known.find(({ tree }) => tree === folder) ?? findRepository(folder, homes);
      const project = PROJECT_HOOKS.map((name) => join(folder, name));
      return [...project, ...(repository?.tree === folder ? hooksOf(repository, home, paths) : [])];
    });
    return [...fixedHooks, ...inPlaces];
  }

  return {
    folders,
    home,
    temporary: unique([env.TMPDIR, '/tmp'].filter(isFolderName).map(realPath)),
    caches: Object.entries(CACHES).flatMap(([variable, usual]) =>
      expand([env[variable] || usual]).map((path) => ({ variable, path: realPath(path) })),
    ),
    secrets,
    mixedFiles: Object.entries(MIXED_FILES).flatMap(([name, secretLines]) =>
      inEveryHome([name]).map((path) => ({ path, secretLines })),
    ),
    isWellKnown: (path) => secrets.includes(path) || fixedHooks.includes(path),
    expand: (paths) => expand(paths),
    granted: (paths) => withoutEscapes(expand(paths), writable),
    hooksIn,
  };
}

interface PathBase {
  readonly folder: string;
  readonly home: string;
  readonly gitFolders: () => string[];
  readonly env: Variables;
}

function expandPath(written: string, { folder, home, gitFolders, env }: PathBase): string[] {
  const path = written.replace('$UID', String(process.getuid?.()));
  const [head = '', ...rest] = path.split('/');
  if (head === '~') return [resolve(home, ...rest)];
  if (head === '.git') return gitFolders().map((gitFolder) => resolve(gitFolder, ...rest));
  if (!/^\$\w+$/.test(head)) return [resolve(folder, path)];
  // A variable may hold a list of paths, as KUBECONFIG does, or a socket's URL.
  const values = env[head.slice(1)]?.replace(/^unix:\/\//, '').split(delimiter) ?? [];
  return values
    .filter((value) => isFolderName(value) && !value.startsWith('//'))
    .map((value) => resolve(value, ...rest));
}

function withoutEscapes(paths: readonly string[], writable: readonly string[]): string[] {
  return paths.flatMap((path) => {
    const real = realPath(path);
    return writable.some((folder) => isWithin(path, folder) && !isWithin(real, folder)) ? [] : real;
  });
}

function isFolderName(value: string | undefined): value is string {
  return value !== undefined && isAbsolute(value);
}

function unique(paths: readonly string[]): string[] {
  return [...new Set(paths)];
}
