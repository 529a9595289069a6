import { posix, win32 } from 'node:path';
import { setupError } from '@verbport/schema-core';
import type { System } from './system.js';

/** Where a name is looked up. */
export interface Lookup {
  readonly cwd: string;
  readonly env: Readonly<Record<string, string>>;
  readonly system: System;
}

const WINDOWS_EXTENSIONS = ['.com', '.exe', '.bat', '.cmd'];

/** The absolute path that a program's name means. If there is none, the `SetupError` says where it looked. */
export function findExecutable(name: string, lookup: Lookup): string {
  const { cwd, system } = lookup;
  const paths = system.platform === 'win32' ? win32 : posix;
  const isPath = paths.basename(name) !== name;
  const folders = isPath ? [cwd] : searchPath(lookup);
  const candidates = folders.flatMap((folder) =>
    spellings(name, system).map((file) => paths.resolve(cwd, folder, file)),
  );
  const found = candidates.find((path) => isProgram(path, system));
  if (found) return found;

  const plainFile = candidates.find((path) => system.kindOf(path) === 'file');
  if (plainFile) {
    throw setupError(
      'program_not_executable',
      `${plainFile} is not executable. Make it so (chmod +x), or put its interpreter first in the command.`,
    );
  }
  const here = system.kindOf(paths.resolve(cwd, name));
  const advice =
    here === 'program' || here === 'file'
      ? `For the one in ${cwd}, write ${here === 'program' ? `".${paths.sep}${name}"` : 'its interpreter first'}.`
      : `Desktop clients shorten PATH: give the program's absolute path, or set PATH in the source's "env".`;
  throw setupError(
    'program_not_found',
    isPath
      ? `Cannot find the program "${name}". Looked for ${candidates.join(', ')}. Correct the path or the source's "cwd".`
      : `Cannot find the program "${name}". Looked in PATH: ${folders.join(paths.delimiter) || '(empty)'}. ${advice}`,
  );
}

// An alias of the Windows Store, such as its python.exe, cannot be looked at, and yet it starts.
function isProgram(path: string, system: System): boolean {
  const kind = system.kindOf(path);
  return kind === 'program' || (kind === 'locked' && /\\WindowsApps\\.*\.exe$/i.test(path));
}

// An empty entry would mean the working folder, where a call may have written anything.
function searchPath({ env, system }: Lookup): string[] {
  if (system.platform !== 'win32') return (env.PATH ?? '/usr/bin:/bin').split(':').filter(Boolean);
  const [, value = ''] = Object.entries(env).find(([name]) => name.toUpperCase() === 'PATH') ?? [];
  return value.replaceAll('"', '').split(';').filter(Boolean);
}

function spellings(name: string, system: System): string[] {
  if (system.platform !== 'win32' || WINDOWS_EXTENSIONS.includes(win32.extname(name).toLowerCase())) return [name];
  return WINDOWS_EXTENSIONS.map((extension) => name + extension);
}
