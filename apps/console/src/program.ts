import { isSetupError } from '@verbport/schema-core';
import { Command, CommanderError } from 'commander';
import { type CommandDefinition, defineCommand, examplesText } from './commands/definition.js';
import { exit, watchForEnd } from './terminal/ending.js';
import { complain } from './terminal/print.js';
import { VERSION } from './version.js';

// In the order of the help. Only the command that was asked for is loaded.
const COMMANDS = new Map<string, () => Promise<{ readonly command: CommandDefinition }>>([
  ['serve', () => import('./commands/serve.js')],
  ['inspect', () => import('./commands/inspect.js')],
  ['search', () => import('./commands/search.js')],
  ['describe', () => import('./commands/describe.js')],
  ['call', () => import('./commands/call.js')],
  ['check', () => import('./commands/check.js')],
  ['init', () => import('./commands/init.js')],
  ['doctor', () => import('./commands/doctor.js')],
  ['diff', () => import('./commands/diff.js')],
  ['install', () => import('./install/install.js')],
  ['uninstall', () => import('./install/uninstall.js')],
  ['hook', () => import('./commands/hook.js')],
  ['approvals', () => import('./commands/approvals.js')],
  ['log', () => import('./commands/log.js')],
]);

const EXAMPLES = ['serve --example', 'inspect -- git', 'init -- node shop.js', 'serve'];

/** Runs the console and ends the process: 0 done, 1 the call or check failed, 2 wrong usage or config. */
export async function runProgram(args: readonly string[]): Promise<void> {
  watchForEnd();
  process.on('uncaughtException', stopFor);
  try {
    const program = await createProgram(args);
    await program.parseAsync(args, { from: 'user' });
    await exit(Number(process.exitCode ?? 0));
  } catch (error) {
    await stopFor(error);
  }
}

function stopFor(error: unknown): Promise<never> {
  if (error instanceof CommanderError) return exit(error.exitCode === 0 ? 0 : 2);
  if (isSetupError(error)) return exit(2, () => complain(error.message));
  const trace = error instanceof Error ? error.stack : error;
  return exit(1, () => complain(`This is a fault in Verbport ${VERSION}. Please report it.\n${trace}`));
}

async function createProgram(args: readonly string[]): Promise<Command> {
  const program = new Command('verbport')
    .description('Serve any command-line program over MCP, with typed schemas, search and one gate before every call.')
    .version(VERSION)
    .enablePositionalOptions()
    .exitOverride()
    .addHelpText('after', examplesText(EXAMPLES));
  for (const [name, load] of COMMANDS) {
    if (name !== args[0] && COMMANDS.has(args[0] ?? '')) continue;
    defineCommand(program.command(name), (await load()).command, args);
  }
  return program;
}
