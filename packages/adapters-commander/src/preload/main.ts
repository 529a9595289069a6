import { renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { nameOf, viewCommand } from '../command-view.js';
import { readTree } from '../read-tree.js';
import { createExecutableReader } from './executables.js';
import { belowFixedArguments, readFixedArguments } from './fixed-arguments.js';
import { loadedFiles } from './loaded-files.js';
import { watchCommander } from './watch-commander.js';

// Taken before the program runs, since it may change any of them. The last argument is the probe's own.
const folder = process.env.VERBPORT_CAPTURE;
const script = process.argv[1] ?? '';
const fixedTokens = process.argv.slice(2, -1);
const startingEnvironment = { ...process.env };
const exit = process.exit.bind(process);

if (folder) {
  // Tells the prober that Node ran at all, and so that another probe may be worth its while.
  writeFileSync(join(folder, 'node'), '');
  watchCommander((program, moment) => {
    const fixed = readFixedArguments(program, fixedTokens);
    if (fixed.namesProgram) return;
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

function writeCapture(file: string, capture: object): void {
  writeFileSync(`${file}.partial`, JSON.stringify(capture));
  renameSync(`${file}.partial`, file);
}
