import { existsSync, statSync } from 'node:fs';
import { posix, resolve, win32 } from 'node:path';
import { type Call, type Launch, setupError } from '@verbport/schema-core';
import { childEnvironment } from './environment.js';
import { findExecutable } from './find-executable.js';
import type { LaunchOptions } from './options.js';
import { type System, thisSystem } from './system.js';
import { isBatchFile, readShim, type ShimTarget } from './windows-shim.js';

/** Settles a program's executable, folder and environment, once for all its processes. Throws a `SetupError`. */
export function planLaunch(options: LaunchOptions, system: System = thisSystem()): Launch {
  if (options.launch) return options.launch;
  const cwd = (system.platform === 'win32' ? win32 : posix).resolve(options.cwd ?? '.');
  return withCommand({ cwd, env: childEnvironment(options, cwd, system), wrap: options.wrap }, options.command, system);
}

/** The launch of another program with the same variables, `PATH` and wrap. Throws a `SetupError`. */
export function launchBeside(launch: Launch, command: readonly string[], cwd: string = launch.cwd): Launch {
  return withCommand({ cwd, env: variablesIn(launch, cwd), wrap: launch.wrap }, command, thisSystem());
}

/** A source's launch, with what one call changes. Paths in the source's command still start from its own folder. */
export function launchFor(launch: Launch, call: Pick<Call, 'cwd' | 'env' | 'wrap'>): Launch {
  const { cwd = launch.cwd, env, wrap = launch.wrap } = call;
  const args = cwd === launch.cwd ? launch.args : launch.args.map((word) => absoluteIfPath(word, launch.cwd));
  return { ...launch, args, cwd, env: { ...variablesIn(launch, cwd), ...env }, wrap };
}

/** The executable's absolute path. If there is none, the `SetupError` says where it looked. */
export function locateProgram(options: LaunchOptions): string {
  return planLaunch(options).executable;
}

function withCommand(place: Pick<Launch, 'cwd' | 'env' | 'wrap'>, command: readonly string[], system: System): Launch {
  const [name, ...args] = command;
  if (!name) throw setupError('empty_command', 'The command is empty. Name a program, such as ["node", "cli.js"].');
  if (system.kindOf(place.cwd) !== 'folder') {
    throw setupError('cwd_not_found', `Cannot run "${name}" in ${place.cwd}: there is no such folder. Correct "cwd".`);
  }
  const lookup = { ...place, system };
  const found = findExecutable(name, lookup);
  const target: ShimTarget =
    system.platform === 'win32' && isBatchFile(found) ? readShim(found, lookup) : { command: [found] };
  const [executable, ...leading] = target.command;
  const env = { ...place.env, ...target.env };
  return { ...place, env, executable, args: [...leading, ...args], getsRealPipes: !startsNode(executable, system) };
}

function variablesIn({ env, cwd: own }: Launch, cwd: string): Launch['env'] {
  return cwd !== own && env.PWD ? { ...env, PWD: cwd } : env;
}

// In `npm run test`, the last word is no path, though a folder may have that name.
function absoluteIfPath(word: string, folder: string): string {
  const path = resolve(folder, word);
  return existsSync(path) && (/[./\\]/.test(word) || statSync(path).isFile()) ? path : word;
}

// Node drops the output that is still unsent at `process.exit`, and a socket takes three times as much as a pipe.
function startsNode(executable: string, system: System): boolean {
  if (/^node(js)?$/.test(posix.basename(executable))) return true;
  const start = system.readStart(executable);
  return start.startsWith('#!') && /^(#!|\s*exec ).*\bnode(js)?\b/m.test(start);
}
