import { realpathSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, resolve } from 'node:path';
import type { Launch } from '@verbport/schema-core';
import { START_BYTES, thisSystem } from '../../processes/launch/system.js';
import { sparePath } from '../../script-paths.js';
import { stampOf, statOf } from '../stamp.js';
import { type NodeFlags, readNodeFlags, startupFiles } from './node-flags.js';
import { shimScript } from './shell-shim.js';

/** A command that is known to do nothing but run one script in Node. */
export interface NodeProgram extends NodeFlags {
  readonly launch: Launch;
  /** The launch's arguments, with a script among them made absolute. */
  readonly args: readonly string[];
  /** The real path of the Node that will run it. */
  readonly node: string;
  readonly isShim: boolean;
  /** Differs once anything has changed that decides which process the command starts, and where. */
  readonly identity: string;
}

/** How a command comes to Node. */
interface Route {
  readonly node: string;
  /** Node's own arguments: flags, the script, and then the script's. */
  readonly nodeArgs: readonly string[];
  readonly kind: 'direct' | 'shebang' | 'shim';
}

/** Reads a command as `node script`, a script with a Node shebang, or a package manager's shim. Throws if it is none. */
export function recognize(launch: Launch): NodeProgram {
  const { node, nodeArgs, kind } = routeOf(launch);
  const flags = readNodeFlags(nodeArgs, launch.env);
  const script = resolve(launch.cwd, nodeArgs[flags.scriptIndex] ?? '');
  if (!statOf(script)?.isFile()) throw new Error('the command names no script file');

  const folder = statOf(launch.cwd);
  const files = [node, ...(kind === 'direct' ? [] : [launch.executable]), ...startupFiles(launch.env)];
  const identity = JSON.stringify([
    [node, script, launch.cwd].map((path) => realpathSync.native(path)),
    [folder?.dev, folder?.ino, folder?.mode],
    files.map((file) => stampOf(statOf(file))),
  ]);
  const args = kind === 'direct' ? launch.args.with(flags.scriptIndex, script) : launch.args;
  return { ...flags, launch, args, node: realpathSync.native(node), isShim: kind === 'shim', identity };
}

function routeOf(launch: Launch): Route {
  const { executable, args } = launch;
  if (isNode(executable)) return { node: executable, nodeArgs: args, kind: 'direct' };
  const head = thisSystem().readStart(executable);
  const [, interpreter = '', rest = ''] = /^#![ \t]*(\/\S+)[ \t]*([^\r\n]*)\n/.exec(head) ?? [];
  const words = rest.split(/[ \t]+/).filter(Boolean);
  if (isNode(interpreter) && words.length <= 1) {
    return { node: interpreter, nodeArgs: [...words, executable], kind: 'shebang' };
  }
  // `env` splits its one argument only under -S, and then gives quotes and `$` a meaning.
  const [name = '', ...flags] = words[0] === '-S' && !/["'\\$#]/.test(rest) ? words.slice(1) : [rest.trim()];
  if (interpreter === '/usr/bin/env' && /^node(js)?$/.test(name)) {
    return { node: onPath(name, launch), nodeArgs: [...flags, executable], kind: 'shebang' };
  }
  const script = Buffer.byteLength(head) < START_BYTES ? shimScript(head) : undefined;
  if (script === undefined) throw new Error('it is not a Node program');
  const beside = join(dirname(executable), 'node');
  const node = statOf(beside) ? beside : onPath('node', launch);
  return { node, nodeArgs: [join(dirname(executable), script)], kind: 'shim' };
}

function isNode(path: string): boolean {
  return /^node(js)?$/.test(basename(path));
}

function onPath(name: string, { cwd, env }: Launch): string {
  const isProgram = (path: string): boolean => thisSystem().kindOf(path) === 'program';
  for (const folder of (env.PATH ?? '').split(':')) {
    // A spare starts in another folder than its call, so a relative entry must lead nowhere from both.
    if (![cwd, dirname(sparePath())].some((start) => isProgram(resolve(start, folder, name)))) continue;
    if (isAbsolute(folder)) return join(folder, name);
    throw new Error(`"${name}" is found through a relative entry of PATH`);
  }
  throw new Error(`"${name}" is not in PATH`);
}
