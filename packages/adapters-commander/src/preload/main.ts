import { renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { belowFixedArguments } from '@verbport/schema-core';
import { nameOf, viewCommand } from '../command-view.js';
import { readTree } from '../read-tree.js';
import { createExecutableReader } from './executables.js';
import { readFixedArguments } from './fixed-arguments.js';
import { loadedFiles } from './loaded-files.js';
import { watchCommander } from './watch-commander.js';

// Taken before the program runs, since it may change any of them.
const folder = process.env.VERBPORT_CAPTURE;
const startingArgv = [...process.argv];
const startingEnvironment = { ...process.env };
const exit = process.exit.bind(process);

if (folder) {
  // Tells the prober that Node ran at all, and so that another probe may be worth its while.
  writeFileSync(join(folder, 'node'), '');
  watchCommander((program, moment) => {
    // A loader such as ts-node runs the program in its own process, and rewrites argv to match.
    const [, script = '', ...args] = process.argv[1] === startingArgv[1] ? startingArgv : process.argv;
    // The last argument is the probe's own.
    const fixed = readFixedArguments(program, args.slice(0, -1));
    if (fixed.namesProgram) return;
    if (declaresNothingYet(program)) exit(0);
    const isEarly = moment === 'parse' && isEarlyParse(program);
    const executables = createExecutableReader({ script, folder, environment: startingEnvironment });
    const environment = { ...startingEnvironment, ...process.env, PWD: process.cwd() };
    const tree = belowFixedArguments(readTree(program, { environment, readExecutable: executables.read }), fixed);
    writeCapture(join(folder, `commander-${process.pid}.json`), {
      version: 1,
      adapter: 'commander',
      catalog: { version: 1, name: nameOf(program) || 'program', ...tree },
      script,
      files: [...new Set([...loadedFiles(), ...executables.files])],
      ...(isEarly && { provisional: true }),
    });
    if (!isEarly) exit(0);
  });
}

// A program may first pick out `--config` with a lenient parser that has no handler, and then build the real one.
function isEarlyParse(program: object): boolean {
  const { children, hasHandler, allowsUnknownOptions } = viewCommand(program);
  return allowsUnknownOptions && !hasHandler && children.length === 0;
}

// It accepts anything and answers `--help` by itself, so its real commands are declared inside its handler, which
// must not run. Its help is then the better source.
function declaresNothingYet(program: object): boolean {
  const command = viewCommand(program);
  const isOpen = command.allowsUnknownOptions && command.children.length + command.arguments.length === 0;
  return isOpen && command.hasHandler && command.options.some(({ long }) => long === '--help');
}

function writeCapture(file: string, capture: object): void {
  writeFileSync(`${file}.partial`, JSON.stringify(capture));
  renameSync(`${file}.partial`, file);
}
