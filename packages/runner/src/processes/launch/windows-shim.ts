import { win32 } from 'node:path';
import { setupError } from '@verbport/schema-core';
import { findExecutable, type Lookup } from './find-executable.js';

const ASSIGNMENT = /\bSET "?(\w+)=([^"\r\n]*)/gi;

/** Whether only `cmd.exe` could run this file. */
export function isBatchFile(path: string): boolean {
  return /\.(cmd|bat)$/i.test(path);
}

/** What a shim does: it sets some variables, and starts one program. */
export interface ShimTarget {
  readonly command: readonly [string, ...string[]];
  readonly env?: Readonly<Record<string, string>>;
}

/** What a `.cmd` shim stands for. We never run one, since `cmd.exe` would read a caller's values as syntax. */
export function readShim(shim: string, lookup: Lookup): ShimTarget {
  const text = lookup.system.readStart(shim);
  const [program, ...args] = forwardedWords(text, win32.dirname(shim));
  // The script that it names, or else the program itself, as in `python.exe -m shop`.
  const target = args.findLast((word) => win32.isAbsolute(word)) ?? program;
  const isUnderstood = program && target && ![program, ...args].some((word) => word.includes('%'));
  if (isUnderstood && win32.isAbsolute(target) && lookup.system.kindOf(target)) {
    const executable = interpreter(program, lookup);
    if (!isBatchFile(executable)) return { command: [executable, ...args], env: exportedBy(text, lookup.env) };
  }
  throw setupError(
    'needs_shell',
    `${shim} is a batch file whose target could not be found, and nothing is run through a shell. ` +
      'Give the program that it starts as the command, such as ["node", "C:\\\\tools\\\\cli.js"].',
  );
}

/** The words before `%*` on the last line that passes the arguments on, with the shim's variables filled in. */
function forwardedWords(text: string, folder: string): string[] {
  const line = text.split(/\r?\n/).findLast((candidate) => candidate.includes('%*')) ?? '';
  const command = line.slice(0, line.indexOf('%*')).split('&').at(-1) ?? '';
  // The first assignment is the plain case. Later ones sit in conditions that only cmd.exe can judge.
  const assignments = [...text.matchAll(ASSIGNMENT)].reverse();
  const variables = new Map(assignments.map(([, name = '', value = '']) => [name.toLowerCase(), value]));
  return [...command.replace(/^\s*@/, '').matchAll(/"([^"]*)"|\S+/g)].map(([bare, quoted]) => {
    const word = (quoted ?? bare).replace(/%(\w+)%/g, (whole, name) => variables.get(name.toLowerCase()) ?? whole);
    const relative = /^%(?:~dp0|dp0%)(.*)/i.exec(word)?.[1];
    return relative === undefined ? word : win32.join(folder, relative);
  });
}

/** The variables that it sets for its program, such as pnpm's NODE_PATH, which may extend the inherited value. */
function exportedBy(text: string, env: Lookup['env']): Record<string, string> {
  const assignments = [...text.matchAll(ASSIGNMENT)].flatMap(([, name = '', value = '']) => {
    const filled = value.replace(`%${name}%`, () => env[name] ?? '%');
    const isOwn = text.includes(`"%${name}%"`);
    return isOwn || filled.includes('%') ? [] : [[name, filled]];
  });
  return Object.fromEntries(assignments);
}

/** A shim prefers an interpreter beside itself, and otherwise takes the one in PATH. We are a Node already. */
function interpreter(program: string, lookup: Lookup): string {
  if (win32.isAbsolute(program) && lookup.system.kindOf(program)) return program;
  const name = win32.basename(program);
  return /^node(\.exe)?$/i.test(name) ? lookup.system.node : findExecutable(name, lookup);
}
