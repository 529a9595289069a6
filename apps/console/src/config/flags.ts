import { type HasFlag, type SettingFlag, settingFlags, settingsSchema } from '@verbport/mcp-server';
import { type SourceDescription, sourceSchema } from '@verbport/sources';
import { InvalidArgumentError, Option } from 'commander';
import type * as z from 'zod';

/** The config that is read when nothing else is named. */
export const CONFIG_NAME = 'verbport.config.json';

/** The flags that say what is served. */
export interface SourceFlags {
  readonly config?: string;
  readonly ignoreConfig?: boolean;
  readonly module?: string;
  readonly tasks?: string;
  readonly example?: boolean;
  readonly name?: string;
  readonly adapter?: SourceDescription['adapter'];
  readonly catalog?: string;
  readonly allowGaps?: boolean;
  readonly refresh?: boolean;
  readonly cwd?: string;
  readonly follow?: string;
}

type SettingKeys = typeof settingsSchema.shape;

/** The flags that say what is shown and permitted. `--read` and `--toolset` are not spelt like their settings. */
export type PolicyFlags = {
  readonly [Key in keyof SettingKeys as SettingKeys[Key] extends HasFlag ? Key : never]?: z.output<SettingKeys[Key]>;
} & { readonly read?: readonly string[]; readonly toolset?: readonly string[] };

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
    new Option('--tasks <path>', 'a package.json, Makefile, justfile or folder of scripts whose tasks are served'),
    new Option('--example', 'the bundled example, a small bookkeeping program').conflicts('config'),
    new Option('--name <name>', "the source's name (default: the program's or the module's)"),
    new Option('--adapter <adapter>', 'how to read the program (default: detected)').choices(
      sourceSchema.shape.adapter.unwrap().options,
    ),
    new Option('--catalog <file>', 'a saved catalog, Fig spec or usage spec to use in place of reading the program'),
    new Option('--allow-gaps', 'go on when some commands cannot be read'),
    new Option('--refresh', 'read the program again, whatever is cached'),
    new Option('--cwd <folder>', 'act as if started in this folder'),
    new Option('--follow <folder>', "the client's project: programs that have no folder of their own run there"),
  ]);
}

/** Declares `PolicyFlags`. */
export function policyOptions(): Option[] {
  return inGroup('Policy:', settingFlags(settingsSchema).map(optionOf));
}

/** The settings that the flags give, each with its place in a config. */
export function givenSettings(flags: PolicyFlags): { readonly path: readonly string[]; readonly value: unknown }[] {
  const values: Record<string, unknown> = flags;
  return settingFlags(settingsSchema)
    .map((flag) => ({ path: flag.path, value: values[optionOf(flag).attributeName()] }))
    .filter(({ value }) => value !== undefined);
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

function optionOf({ usage, help, choices, isList }: SettingFlag): Option {
  const option = new Option(usage, isList ? `${help} (repeatable)` : help);
  if (isList) return option.argParser((value, earlier: string[] = []) => [...earlier, value]);
  return choices ? option.choices(choices) : option;
}

function inGroup(heading: string, options: readonly Option[]): Option[] {
  return options.map((option) => option.helpGroup(heading));
}
