import { type Dirent, existsSync, readdirSync } from 'node:fs';
import { dirname, extname, join, resolve } from 'node:path';

const INTERPRETED = /^[^-].*\.(py|rb|php|pl|sh)$/;
const NOT_ITS_OWN = /^(\.|node_modules$|vendor$|venv$|__pycache__$)/;
const DEPTH = 2;
const MOST_FILES = 500;

/**
 * The files that a command's script probably loads: those of its language beside it and just below. Unlike a Node
 * program, it cannot be watched as it loads, and its author expects an edit to show at the next start.
 */
export function scriptNeighbours(command: readonly string[], cwd: string): string[] {
  const scripts = command.flatMap((word, index) => (command[index - 1] === '-m' ? pythonModuleFiles(word) : word));
  return scripts
    .filter((script) => INTERPRETED.test(script) && existsSync(resolve(cwd, script)))
    .flatMap((script) => filesBelow(dirname(resolve(cwd, script)), extname(script), DEPTH))
    .slice(0, MOST_FILES);
}

function pythonModuleFiles(name: string): string[] {
  const path = name.replaceAll('.', '/');
  return [`${path}.py`, `${path}/__main__.py`];
}

function filesBelow(folder: string, extension: string, depth: number): string[] {
  const entries = entriesOf(folder).filter(({ name }) => !NOT_ITS_OWN.test(name));
  const files = entries.filter(({ name }) => extname(name) === extension).map(({ name }) => join(folder, name));
  const folders = depth > 0 ? entries.filter((entry) => entry.isDirectory()) : [];
  return [...files, ...folders.flatMap(({ name }) => filesBelow(join(folder, name), extension, depth - 1))];
}

function entriesOf(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch {
    return [];
  }
}
