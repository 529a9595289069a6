import { accessSync, constants, readdirSync, readFileSync, statSync } from 'node:fs';
import { join, parse } from 'node:path';
import { decodeText } from '@verbport/runner';
import type { Gap, Verb } from '@verbport/schema-core';
import { commentText, EXTRA_ARGUMENTS, type TaskList } from './task-list.js';

const LARGEST_SCRIPT = 2 ** 20;

/** The executable files of a folder. Each is a verb under its name, with and without its extension. */
export function listScriptFiles(folder: string): TaskList {
  const names = readdirSync(folder)
    .filter((name) => !/^[._]|~$/.test(name) && statSync(join(folder, name), { throwIfNoEntry: false })?.isFile())
    .sort();
  const executable = names.filter((name) => isExecutable(join(folder, name)));
  const verbs = executable.map((name): Verb => {
    const stem = parse(name).name;
    const isShortened = stem !== name && executable.every((other) => other === name || parse(other).name !== stem);
    const path = [isShortened ? stem : name];
    return {
      path,
      ...(isShortened && { aliases: [name] }),
      summary: commentText(
        /^#!.*\n\s*((?:(?:#|\/\/).*\S.*\n)*)/.exec(startOf(join(folder, name)))?.[1]?.split('\n') ?? [],
      ),
      parameters: [EXTRA_ARGUMENTS],
      argv: [...path, { parameter: 'args' }],
      pathEndsOptions: true,
    };
  });
  const gaps = names
    .filter((name) => !executable.includes(name) && startOf(join(folder, name)).startsWith('#!'))
    .map((name): Gap => ({ path: [parse(name).name], reason: `${name} is not executable. Make it so (chmod +x).` }));
  return { verbs, gaps, files: [folder, ...names.map((name) => join(folder, name))] };
}

function isExecutable(file: string): boolean {
  try {
    accessSync(file, constants.X_OK);
    return process.platform !== 'win32' || /\.(exe|cmd|bat)$/i.test(file);
  } catch {
    return false;
  }
}

function startOf(file: string): string {
  return statSync(file).size > LARGEST_SCRIPT
    ? ''
    : decodeText(readFileSync(file).subarray(0, 4000)).replaceAll('\r', '');
}
