import { resolvePath } from '@verbport/runner';
import { setupError } from '@verbport/schema-core';
import type { Command, Option } from 'commander';

/** What the person typed. */
export interface Invocation<Flags> {
  readonly flags: Flags;
  /** The command's own operand, such as a query or a verb id. Its words need no quotes. */
  readonly operand: string;
  /** The command line after `--`. */
  readonly program: readonly string[];
}

/** One command of the console. */
export interface CommandDefinition<Flags = never> {
  readonly summary: string;
  readonly operand?: { readonly name: string; readonly help: string; readonly isOptional?: boolean };
  readonly options: readonly Option[];
  /** Each is shown after the word `verbport`. */
  readonly examples: readonly string[];
  /** Gives the exit status. */
  readonly run: (invocation: Invocation<Flags>) => Promise<number>;
}

/** Declares a command to commander. `args` are the console's own, since commander does not say where `--` stood. */
export function defineCommand(command: Command, definition: CommandDefinition, args: readonly string[]): void {
  const { summary, operand, options, examples, run } = definition;
  const programLength = args.includes('--') ? args.length - args.indexOf('--') - 1 : 0;
  const bracket = (name: string): string => (operand?.isOptional ? `[${name}]` : `<${name}>`);
  command.description(summary).usage(`[options]${operand ? ` ${bracket(operand.name)}` : ''} [-- <program...>]`);
  if (operand) command.argument(bracket(`${operand.name}...`), operand.help);
  else command.argument('[program...]', 'the command line that starts the program');
  for (const option of options) command.addOption(option);
  command.addHelpText('after', examplesText(examples));
  command.showHelpAfterError(`A program and its own options go after "--". See "verbport ${command.name()} --help".`);
  command.action(async (words: string[], flags: { readonly cwd?: string; follow?: string }) => {
    // It is relative to where the client started us, which --cwd is about to leave.
    flags.follow &&= resolvePath('.', flags.follow);
    if (flags.cwd !== undefined) enterFolder(flags.cwd);
    const programStart = operand ? words.length - programLength : 0;
    if (operand && !operand.isOptional && programStart === 0) {
      throw setupError('usage', `The ${operand.name} is missing. It goes before "--": verbport ${examples[0]}`);
    }
    const own = words.slice(0, programStart).join(' ');
    process.exitCode = await run({ flags: flags as never, operand: own, program: words.slice(programStart) });
  });
}

/** The examples that end a help text. */
export function examplesText(examples: readonly string[]): string {
  return ['\nExamples:', ...examples.map((example) => `  verbport ${example}`)].join('\n');
}

function enterFolder(folder: string): void {
  try {
    process.chdir(resolvePath('.', folder));
  } catch {
    throw setupError('usage', `--cwd names ${folder}, which is not a folder that can be entered.`);
  }
}
