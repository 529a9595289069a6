import { win32 } from 'node:path';
import { setupError } from '@verbport/schema-core';
import { findExecutable, type Lookup } from './find-executable.js';

/** Whether only `cmd.exe` could run this file. */
export function isBatchFile(path: string): boolean {
  return /\.(cmd|bat)$/i.test(path);
}

/** The command that a package manager's `.cmd` shim stands for. `cmd.exe` would read a caller's values as syntax. */
export function shimCommand(shim: string, lookup: Lookup): [string, ...string[]] {
  const text = lookup.system.readStart(shim);
  const [program, ...args] = forwardedWords(text, win32.dirname(shim));
  const target = args.at(-1) ?? program;
  const isUnderstood = program && target && ![program, ...args].some((word) => word.includes('%'));
  if (isUnderstood && win32.isAbsolute(target) && lookup.system.kindOf(target)) {
    const executable = interpreter(program, lookup);
    if (!isBatchFile(executable)) return [executable, ...args];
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
  const assignments = [...text.matchAll(/\bSET "?(\w+)=([^"\r\n]*)/gi)].reverse();
  const variables = new Map(assignments.map(([, name = '', value = '']) => [name.toLowerCase(), value]));
  return [...command.replace(/^\s*@/, '').matchAll(/"([^"]*)"|\S+/g)].map(([bare, quoted]) => {
    const word = (quoted ?? bare).replace(/%(\w+)%/g, (whole, name) => variables.get(name.toLowerCase()) ?? whole);
    const relative = /^%(?:~dp0|dp0%)(.*)/i.exec(word)?.[1];
    return relative === undefined ? word : win32.join(folder, relative);
  });
}

/** A shim prefers an interpreter beside itself, and otherwise takes the one in PATH. We are a Node already. */
function interpreter(program: string, lookup: Lookup): string {
  if (win32.isAbsolute(program) && lookup.system.kindOf(program)) return program;
  const name = win32.basename(program);
  return /^node(\.exe)?$/i.test(name) ? lookup.system.node : findExecutable(name, lookup);
}
