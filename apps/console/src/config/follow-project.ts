import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { type ResolvedSource, resolveSource, type SourceDescription } from '@verbport/sources';

/**
 * Resolves a source that was set up in `folder` for a client that works in `project`. A general program runs in the
 * project. One that belongs to its folder stays there, unless the project is another worktree of the same repository.
 */
export function resolveInProject(source: SourceDescription, folder: string, project?: string): ResolvedSource {
  // A client with no project open leaves its placeholder unfilled.
  if (project === undefined || !existsSync(project)) return resolveSource(source, folder);
  const base = sameFolderInWorktree(realpathSync(folder), realpathSync(project)) ?? folder;
  // A new worktree has nothing built or installed, and borrows what it lacks.
  const locate = (path: string): string =>
    !existsSync(resolve(base, path)) && existsSync(resolve(folder, path)) ? resolve(folder, path) : path;
  const { command, module, catalog } = source;
  const located = {
    ...source,
    command: command?.map((word, index) => (namesOwnFile(word, index, folder) ? locate(word) : word)),
    module: module && locate(module),
    catalog: catalog && locate(catalog),
  };
  return resolveSource(isGeneralProgram(source, folder) ? { ...located, cwd: project } : located, base);
}

// It has no folder of its own, and its command names no file there.
function isGeneralProgram({ command, cwd }: SourceDescription, folder: string): boolean {
  if (cwd !== undefined || command === undefined) return false;
  // A launcher gives the source another name than its own. In another project, `npx x` or `npm run x` is other code.
  const isLaunched = resolveSource({ command }).name !== resolveSource({ command: command.slice(0, 1) }).name;
  return !isLaunched && !command.some((word, index) => namesOwnFile(word, index, folder));
}

function namesOwnFile(word: string, index: number, folder: string): boolean {
  const isFromPath = index === 0 && !/[\\/]/.test(word);
  return !isFromPath && word !== '' && !isAbsolute(word) && existsSync(resolve(folder, word));
}

// Only the set-up's own repository is asked for its worktrees: any other folder could claim to be one.
function sameFolderInWorktree(folder: string, project: string): string | undefined {
  let top = folder;
  while (!existsSync(join(top, '.git'))) {
    if (top === dirname(top)) return undefined;
    top = dirname(top);
  }
  const holders = listWorktrees(top).filter((worktree) => (project + sep).startsWith(worktree + sep));
  const [innermost] = holders.sort((a, b) => b.length - a.length);
  return innermost && join(innermost, relative(top, folder));
}

function listWorktrees(top: string): string[] {
  const readPath = (file: string): string | undefined =>
    statSync(file, { throwIfNoEntry: false })?.isFile()
      ? resolve(dirname(file), readFileSync(file, 'utf8').replace('gitdir:', '').trim())
      : undefined;
  const own = readPath(join(top, '.git')) ?? join(top, '.git');
  const shared = readPath(join(own, 'commondir')) ?? own;
  const list = join(shared, 'worktrees');
  const linked = (existsSync(list) ? readdirSync(list) : []).flatMap(
    (name) => readPath(join(list, name, 'gitdir')) ?? [],
  );
  return [shared, ...linked].filter((path) => path.endsWith(`${sep}.git`)).map(dirname);
}
