import { InvalidArgumentError, Option } from 'commander';

/** The config that is read when nothing else is named. */
export const CONFIG_NAME = 'verbport.config.json';

/** The ways to read a program. */
export const ADAPTERS = ['commander', 'yargs', 'oclif', 'help'] as const;

/** The flags that say what is served. */
export interface SourceFlags {
  readonly config?: string;
  readonly ignoreConfig?: boolean;
  readonly module?: string;
  readonly example?: boolean;
  readonly name?: string;
  readonly adapter?: (typeof ADAPTERS)[number];
  readonly catalog?: string;
  readonly allowGaps?: boolean;
  readonly refresh?: boolean;
  readonly cwd?: string;
}

/** The flags that say what is shown and permitted. */
export interface PolicyFlags {
  readonly surface?: string;
  readonly persona?: string;
  readonly readOnly?: boolean;
  readonly read?: readonly string[];
  readonly deny?: readonly string[];
  readonly toolset?: readonly string[];
  readonly confirm?: 'ask' | 'client';
  readonly schemaProfile?: 'standard' | 'portable';
}

/** The flags of a command that loads a whole set-up. */
export interface SetupFlags extends SourceFlags, PolicyFlags {
  readonly json?: boolean;
}

/** Declares `SourceFlags`. */
export function sourceOptions(): Option[] {
  return inGroup('What to serve:', [
    new Option('--config <file>', `the config file (default: ${CONFIG_NAME}, when nothing else is named)`),
    new Option('--ignore-config', `serve what is named without the policy in ${CONFIG_NAME}`).conflicts('config'),
    new Option('--module <file>', 'a JavaScript or TypeScript file whose exported functions are served'),
    new Option('--example', 'the bundled example, a small bookkeeping program').conflicts('config'),
    new Option('--name <name>', "the source's name (default: the program's or the module's)"),
    new Option('--adapter <adapter>', 'how to read the program (default: detected)').choices(ADAPTERS),
    new Option('--catalog <file>', 'a saved catalog or a Fig spec to use in place of reading the program'),
    new Option('--allow-gaps', 'go on when some commands cannot be read'),
    new Option('--refresh', 'read the program again, whatever is cached'),
    new Option('--cwd <folder>', 'act as if started in this folder'),
  ]);
}

/** Declares `PolicyFlags`. */
export function policyOptions(): Option[] {
  return inGroup('Policy:', [
    new Option('--surface <mode>', '"core" lists a few tools and search; "full" lists every verb as a tool'),
    new Option('--persona <name>', 'one of the personas in the config'),
    new Option('--read-only', 'run reads alone'),
    repeatable('--read <selector>', 'declare these verbs to be reads'),
    repeatable('--deny <selector>', 'deny these verbs, or this parameter'),
    repeatable('--toolset <name>', 'list the verbs of this toolset as tools from the start'),
    new Option('--confirm <who>', 'who approves a destructive call: we "ask", or the "client" does').choices([
      'ask',
      'client',
    ]),
    new Option('--schema-profile <profile>', '"portable" suits clients with strict schemas').choices([
      'standard',
      'portable',
    ]),
  ]);
}

/** Declares `--json`. */
export function jsonOption(help = 'print JSON'): Option {
  return new Option('--json', help);
}

/** Reads a flag's value as a whole number within bounds. */
export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };
}

/** The arguments that make the console serve this set-up, from whatever folder it is started in. */
export function serveArguments(flags: SetupFlags, program: readonly string[]): string[] {
  const values: Record<string, unknown> = { ...flags, refresh: undefined, cwd: process.cwd() };
  const given = [...sourceOptions(), ...policyOptions()].flatMap((option) =>
    [values[option.attributeName()] ?? []]
      .flat()
      .flatMap((value) => [`${option.long}`, ...(value === true ? [] : [`${value}`])]),
  );
  return ['serve', ...given, ...(program.length > 0 ? ['--', ...program] : [])];
}

function repeatable(flags: string, help: string): Option {
  return new Option(flags, `${help} (repeatable)`).argParser((value, earlier: string[] = []) => [...earlier, value]);
}

function inGroup(heading: string, options: readonly Option[]): Option[] {
  return options.map((option) => option.helpGroup(heading));
}
