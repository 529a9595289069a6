import { basename, dirname, join, resolve } from 'node:path';
import { GIT_SETTINGS, WORKTREE_SETTINGS } from './known-paths.js';
import { ancestorsOf, entriesOf, entryAt, isWithin, realPath, smallText } from './paths.js';

/** A git working tree, and the folder that holds its history. */
export interface Repository {
  readonly tree: string;
  readonly gitFolder: string;
}

/** The repository that a folder lies in. One that takes in a whole home folder, as for dotfiles, does not count. */
export function findRepository(folder: string, homes: readonly string[]): Repository | undefined {
  const tree = [folder, ...ancestorsOf(folder)].find((path) => entryAt(join(path, '.git')));
  if (tree === undefined || (tree !== folder && homes.some((home) => isWithin(home, tree)))) return undefined;
  const gitFolder = gitFolderOf(tree);
  return gitFolder !== undefined && entryAt(join(gitFolder, 'HEAD')) ? { tree, gitFolder } : undefined;
}

// A command could have written the `.git` file, so it is believed only if the folder that it names points back.
function gitFolderOf(tree: string): string | undefined {
  const dotGit = join(tree, '.git');
  if (entryAt(dotGit)?.isDirectory()) return dotGit;
  const own = pathIn(dotGit, /^gitdir: (.+)/);
  if (own === undefined || isWithin(own, tree)) return undefined;
  const isLinkedWorktree = basename(dirname(own)) === 'worktrees' && pathIn(join(own, 'gitdir'), /(.+)/) === dotGit;
  if (isLinkedWorktree) return dirname(dirname(own));
  const isSubmodule = pathIn(join(own, 'config'), /^\s*worktree = (.+)/m) === tree;
  return isSubmodule ? own : undefined;
}

/** The working trees that lie one or two levels below a folder, as in a folder of projects. */
export function repositoriesBelow(folder: string, depth = 2): Repository[] {
  const children = foldersIn(folder).filter((path) => !/^(\.|node_modules$)/.test(basename(path)));
  return children.flatMap((tree) => {
    const gitFolder = join(tree, '.git');
    if (isGitFolder(gitFolder)) return [{ tree, gitFolder }];
    return depth > 1 ? repositoriesBelow(tree, depth - 1) : [];
  });
}

/** Whether a folder holds a history: `.git`, a submodule's, or a bare repository. */
export function isGitFolder(folder: string): boolean {
  return entryAt(folder)?.isDirectory() === true && ['HEAD', 'objects'].every((name) => entryAt(join(folder, name)));
}

/** The paths of a repository that make git run code, when these paths can be written: its own, its worktrees' and its submodules'. */
export function hooksOf({ tree, gitFolder }: Repository, home: string, writable: readonly string[]): string[] {
  const [dotGit, config] = [join(tree, '.git'), join(gitFolder, 'config')];
  const hooksPath = /^\s*hooksPath\s*=\s*"?(.+?)"?\s*$/im.exec(smallText(config) ?? '')?.[1];
  const gitFolders = withSubmodules(gitFolder);
  // Whoever may write the main config gains nothing from the other settings, and git writes them together.
  const settings = writable.includes(config) ? [] : gitFolders.flatMap((folder) => settingsIn(folder, writable));
  return [
    ...(dotGit === gitFolder || tree === gitFolder ? [] : [dotGit]),
    ...(hooksPath === undefined ? [] : [resolve(tree, hooksPath.replace(/^~(?=\/)/, home))]),
    ...gitFolders.map((folder) => join(folder, 'hooks')),
    ...settings,
  ];
}

// A worktree that a command may delete is left out, or `git worktree remove` and `prune` would stop half-way.
function settingsIn(gitFolder: string, writable: readonly string[]): string[] {
  const kept = foldersIn(join(gitFolder, 'worktrees')).filter((folder) => {
    const dotGit = pathIn(join(folder, 'gitdir'), /(.+)/);
    const tree = dotGit && entryAt(dotGit) && dirname(dotGit);
    return tree && (writable.includes(tree) || !writable.some((place) => isWithin(tree, place)));
  });
  return [
    ...GIT_SETTINGS.map((name) => join(gitFolder, name)),
    ...kept.flatMap((folder) => WORKTREE_SETTINGS.map((name) => join(folder, name))),
  ];
}

// A submodule's name may hold slashes, so its folder can lie at any depth.
function withSubmodules(gitFolder: string): string[] {
  const below = (folder: string): string[] =>
    foldersIn(folder).flatMap((path) => (entryAt(join(path, 'HEAD')) ? withSubmodules(path) : below(path)));
  return [gitFolder, ...below(join(gitFolder, 'modules'))];
}

function foldersIn(folder: string): string[] {
  return entryAt(folder)?.isDirectory() ? entriesOf(folder).filter((path) => entryAt(path)?.isDirectory()) : [];
}

function pathIn(file: string, pattern: RegExp): string | undefined {
  const path = pattern.exec(smallText(file) ?? '')?.[1];
  return path === undefined ? undefined : realPath(resolve(dirname(file), path.trim()));
}
