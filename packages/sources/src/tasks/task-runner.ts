import { existsSync, readdirSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { setupError } from '@verbport/schema-core';

/** What a source's `tasks` names. */
export type TaskKind = 'package' | 'make' | 'just' | 'scripts';

// In the order in which each program looks for its file.
const USUAL_NAMES = {
  package: ['package.json'],
  make: ['GNUmakefile', 'makefile', 'Makefile'],
  just: ['justfile', 'Justfile', '.justfile'],
  scripts: ['scripts', 'script'],
};

/** The kind of a file or folder of tasks, by its name. */
export function taskKindOf(path: string): TaskKind | undefined {
  const name = basename(path);
  if (statSync(path, { throwIfNoEntry: false })?.isDirectory()) return 'scripts';
  if (name === 'package.json') return 'package';
  if (/^\.?justfile$|\.just$/i.test(name)) return 'just';
  return /^(GNU)?makefile(\.|$)|\.(mk|make)$/i.test(name) ? 'make' : undefined;
}

/** The files and folders of tasks that a project's folder has under their usual names, one of each kind. */
export function findTasks(folder: string): string[] {
  const present = readdirSync(folder);
  return Object.entries(USUAL_NAMES).flatMap(
    ([kind, names]) => names.find((name) => present.includes(name) && taskKindOf(join(folder, name)) === kind) ?? [],
  );
}

/** The words that start a task of a file, and those that say which file where the program would not find it. */
export function taskRunner(file: string, cwd: string): { command: string[]; leadingArgs: string[] } | undefined {
  const kind = taskKindOf(file);
  if (kind === 'scripts') return undefined;
  if (!existsSync(file)) throw setupError('missing_file', `"tasks" names ${file}, which does not exist.`);
  const isFound = existsSync(cwd) && findTasks(cwd).some((name) => join(cwd, name) === file);
  if (kind === 'make') return { command: ['make'], leadingArgs: isFound ? [] : ['-f', file] };
  // A recipe that asks for confirmation is destructive in the catalog, so the gate has asked already.
  if (kind === 'just') return { command: ['just'], leadingArgs: ['--yes', ...(isFound ? [] : ['--justfile', file])] };
  if (kind === 'package' && isFound) return { command: [packageManager(file), 'run'], leadingArgs: [] };
  throw setupError(
    'bad_source',
    kind === 'package'
      ? `The scripts of ${file} run in its own folder. Remove "cwd".`
      : `"tasks" names ${file}. It takes a package.json, a Makefile, a justfile or a folder of scripts.`,
  );
}

/** The name of a source of tasks that has none: what a person types first to run one. */
export function taskSourceName(path: string): string {
  const kind = taskKindOf(path);
  if (kind === 'package') return packageManager(path);
  return kind === 'make' || kind === 'just' ? kind : basename(path);
}

const LOCK_FILES = {
  'package-lock.json': 'npm',
  'pnpm-lock.yaml': 'pnpm',
  'yarn.lock': 'yarn',
  'bun.lock': 'bun',
  'bun.lockb': 'bun',
};

// A package of a workspace has its lock file further up.
function packageManager(path: string): string {
  const folder = dirname(path);
  const [, manager] = Object.entries(LOCK_FILES).find(([name]) => existsSync(join(folder, name))) ?? [];
  return manager ?? (folder === path ? 'npm' : packageManager(folder));
}
