import { basename, dirname, join, resolve } from 'node:path';
import { GIT_HOOKS } from './known-paths.js';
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

/** The paths of a repository that make git run code: its own, its worktrees' and its submodules'. */
export function hooksOf({ tree, gitFolder }: Repository, home: string): string[] {
  const dotGit = join(tree, '.git');
  const hooksPath = /^\s*hooksPath\s*=\s*"?(.+?)"?\s*$/im.exec(smallText(join(gitFolder, 'config')) ?? '')?.[1];
  return [
    ...(dotGit === gitFolder ? [] : [dotGit]),
    ...(hooksPath === undefined ? [] : [resolve(tree, hooksPath.replace(/^~(?=\/)/, home))]),
    ...hooksIn(gitFolder),
  ];
}

function hooksIn(gitFolder: string): string[] {
  const worktrees = foldersIn(join(gitFolder, 'worktrees'));
  return [
    ...GIT_HOOKS.map((name) => join(gitFolder, name)),
    ...worktrees.flatMap((folder) => ['config.worktree', 'commondir'].map((name) => join(folder, name))),
    ...foldersIn(join(gitFolder, 'modules')).flatMap(submoduleHooks),
  ];
}

// A submodule's name may hold slashes, so its folder can lie at any depth.
function submoduleHooks(folder: string): string[] {
  return entryAt(join(folder, 'HEAD')) ? hooksIn(folder) : foldersIn(folder).flatMap(submoduleHooks);
}

function foldersIn(folder: string): string[] {
  return entryAt(folder)?.isDirectory() ? entriesOf(folder).filter((path) => entryAt(path)?.isDirectory()) : [];
}

function pathIn(file: string, pattern: RegExp): string | undefined {
  const path = pattern.exec(smallText(file) ?? '')?.[1];
  return path === undefined ? undefined : realPath(resolve(dirname(file), path.trim()));
}
