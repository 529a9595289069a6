import { belowFixedArguments, messageOf } from '@verbport/schema-core';
import { type Instance, internalsOf } from '../instance/internals.js';
import { override } from '../instance/override.js';
import { catalogOf } from '../tree/catalog.js';
import { type CommandTree, walk } from '../tree/walk.js';
import { isLauncher, readFixedWords } from './fixed-words.js';
import { guardChanges } from './guard-changes.js';
import { saveCapture } from './save-capture.js';
import { type Moment, watchYargs } from './watch-yargs.js';

// The program may change any of these. The prober puts its own argument last.
const { VERBPORT_CAPTURE: folder, ...firstEnvironment } = process.env;
const firstArgv = [...process.argv];
const exit = process.exit.bind(process);
let isReading = false;
// A parse with options and no commands may be the program's only one, and then what follows it is its work.
let mayBeWorking = false;

if (folder) {
  guardChanges(folder, () => mayBeWorking);
  watchYargs((instance, moment) => (isReading ? undefined : capture(folder, instance, moment)));
}

function capture(target: string, instance: Instance, moment: Moment): Promise<never> | undefined {
  // A loader that runs a script in its own process puts that script's arguments in place of its own.
  const argv = process.argv[1] === firstArgv[1] ? firstArgv : process.argv;
  const [script, tokens] = [argv[1] ?? '', argv.slice(2, -1)];
  const root = internalsOf(instance).root();
  if (!root || isLauncher(root.commands, tokens)) return undefined;
  // Before it registers any command, a program may parse only to find its settings. If that parser is the real one,
  // the probe's `--help` brings it back here.
  const isFinal = moment === 'help' || root.commands.some(({ name }) => name !== root.completion);
  const save = (tree: CommandTree): void => {
    const whole = catalogOf(tree, instance, { ...firstEnvironment, ...process.env, PWD: process.cwd() });
    const catalog = { ...whole, ...belowFixedArguments(whole, readFixedWords(tree, tokens)) };
    const saysSomething = catalog.verbs.some(({ parameters }) => parameters.length > 0);
    if (isFinal || saysSomething) saveCapture(target, { catalog, script, ...(!isFinal && { provisional: true }) });
    if (isFinal) exit(0);
    else mayBeWorking ||= saysSomething;
  };
  if (isFinal) mayBeWorking = false;
  isReading = true;
  walk(instance, {}, save).catch((error: unknown) => {
    process.stderr.write(`Verbport could not read this program's yargs parser: ${messageOf(error)}\n`);
    exit(1);
  });
  if (isFinal) return holdProgram(moment);
  isReading = false;
  return undefined;
}

/**
 * An async builder is still at work. A program that has one expects a promise from its parse, so it gets one that never
 * settles. Showing help gives no promise, and only a throw keeps the program from carrying on.
 */
function holdProgram(moment: Moment): Promise<never> {
  override(process, { exit: () => {} });
  process.removeAllListeners('uncaughtException').on('uncaughtException', () => {});
  if (moment === 'parse') return new Promise(() => {});
  throw new Error('Verbport stopped this program in order to read its commands.');
}
