import { posix, win32 } from 'node:path';
import { setupError } from '@verbport/schema-core';
import { childEnvironment } from './environment.js';
import { findExecutable } from './find-executable.js';
import { type Host, thisHost } from './host.js';
import type { ProgramOptions } from './options.js';
import { isBatchFile, shimCommand } from './windows-shim.js';

/** All that the system needs to start a program. */
export interface Launch {
  /** An absolute path. */
  readonly executable: string;
  readonly args: readonly string[];
  readonly cwd: string;
  readonly env: Readonly<Record<string, string>>;
  /** Whether its output should be pipes, where the system has them, and not Node's usual sockets. */
  readonly getsRealPipes?: boolean;
}

/** Settles a program's executable, folder and environment, once for all its calls. Throws a `SetupError`. */
export function planLaunch(options: ProgramOptions, host: Host = thisHost()): Launch {
  const [name, ...args] = options.command;
  if (!name) throw setupError('empty_command', 'The command is empty. Name a program, such as ["node", "cli.js"].');
  const isWindows = host.platform === 'win32';
  const cwd = (isWindows ? win32 : posix).resolve(options.cwd ?? '.');
  if (host.kindOf(cwd) !== 'folder') {
    throw setupError('cwd_not_found', `Cannot run "${name}" in ${cwd}: there is no such folder. Correct "cwd".`);
  }
  const env = childEnvironment(options, cwd, host);
  const found = findExecutable(name, { cwd, env, host });
  const [executable, ...shimArgs] = isWindows && isBatchFile(found) ? shimCommand(found, { cwd, env, host }) : [found];
  return { executable, args: [...shimArgs, ...args], cwd, env, getsRealPipes: !startsNode(executable, host) };
}

/** The executable's absolute path. If there is none, the `SetupError` says where it looked. */
export function locateProgram(options: ProgramOptions): string {
  return planLaunch(options).executable;
}

// Node drops the output that is still unsent at `process.exit`, and a socket takes three times as much as a pipe.
function startsNode(executable: string, host: Host): boolean {
  if (/^node(js)?$/.test(posix.basename(executable))) return true;
  const start = host.readStart(executable);
  return start.startsWith('#!') && /^(#!|\s*exec ).*\bnode(js)?\b/m.test(start);
}
