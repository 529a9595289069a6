import type { Command } from 'commander';
import fc from 'fast-check';
import type { Build } from './subject.js';
import type { Version } from './versions.js';

const collect = (value: string, previous: string[]): string[] => [...previous, value];
const count = (_value: string, previous: number): number => previous + 1;

/** Each way to declare an option, with the first major in which it can be both declared and recognised. */
const OPTION_KINDS = {
  switch: [2, (command, flags) => command.option(flags)],
  off: [2, (command, _flags, name) => command.option(`--no-${name}`)],
  pair: [2, (command, flags, name) => command.option(flags).option(`--no-${name}`)],
  pairOffFirst: [2, (command, flags, name) => command.option(`--no-${name}`).option(flags)],
  onByDefault: [4, (command, flags) => command.option(flags, '', true)],
  value: [2, (command, flags) => command.option(`${flags} <value>`)],
  valueWithDefault: [2, (command, flags) => command.option(`${flags} <value>`, '', 'usual')],
  valueOrOff: [4, (command, flags, name) => command.option(`${flags} <value>`).option(`--no-${name}`)],
  optional: [2, (command, flags) => command.option(`${flags} [value]`)],
  optionalWithDefault: [2, (command, flags) => command.option(`${flags} [value]`, '', 'usual')],
  mandatory: [4, (command, flags) => command.requiredOption(`${flags} <value>`)],
  variadic: [7, (command, flags) => command.option(`${flags} <value...>`)],
  variadicWithDefault: [7, (command, flags) => command.option(`${flags} <value...>`, '', ['usual'])],
  optionalVariadic: [7, (command, flags) => command.option(`${flags} [value...]`)],
  collector: [7, (command, flags) => command.option(`${flags} <value>`, '', collect, [])],
  counter: [11, (command, flags) => command.option(flags, '', count, 0)],
  number: [7, (command, flags) => command.option(`${flags} <value>`, '', Number)],
} satisfies Record<string, [number, (command: Command, flags: string, name: string) => unknown]>;

interface OptionDeclaration {
  readonly name: string;
  readonly kind: keyof typeof OPTION_KINDS;
  readonly spelling: 'long' | 'both' | 'short';
}

interface LevelDeclaration {
  readonly options: readonly OptionDeclaration[];
  readonly isPositional: boolean;
  readonly isDefault: boolean;
}

/** A program as plain data. Its last level is the command under test. */
export interface Declaration {
  readonly levels: readonly LevelDeclaration[];
  readonly arguments: string;
  readonly hasSubcommand: boolean;
  readonly hasSibling: boolean;
  readonly hasVersion: boolean;
  readonly isLenient: boolean;
}

/** Programs that this version can express. Few names are drawn from, so that levels clash. */
export function declarations({ major }: Version): fc.Arbitrary<Declaration> {
  const kinds = Object.entries(OPTION_KINDS).filter(([, [since]]) => major >= since);
  const option = fc.record({
    name: fc.constantFrom('env', 'tag', 'json', 'dry-run', 'msg', 'force', 'x-ray', 'port', 'quiet', 'watch', 'zone'),
    kind: fc.constantFrom(...kinds.map(([kind]) => kind as OptionDeclaration['kind'])),
    spelling: fc.constantFrom('long', 'both', 'both', 'short'),
  });
  const level = fc.record({
    options: fc.uniqueArray(option, { maxLength: 3, selector: ({ name }) => name }),
    isPositional: major >= 7 ? fc.boolean() : fc.constant(false),
    isDefault: major >= 5 ? fc.boolean() : fc.constant(false),
  });
  return fc.record({
    levels: fc.array(level, { minLength: 1, maxLength: major >= 5 ? 3 : 2 }),
    // Before 2.20 a root's handler runs only when there is an operand.
    arguments: fc.constantFrom(
      '<a>',
      '<a> [b]',
      '<a...>',
      '<a> [b...]',
      ...(major > 2 ? ['', '[a]', '[a] [b]', '[a...]'] : []),
    ),
    hasSubcommand: major >= 5 ? fc.boolean() : fc.constant(false),
    hasSibling: fc.boolean(),
    hasVersion: fc.boolean(),
    isLenient: fc.boolean(),
  });
}

/** Declares the program for real. */
export function buildDeclared(declaration: Declaration): Build {
  return (root) => {
    if (declaration.hasVersion) root.version('9.9.9');
    const chain: Command[] = [];
    for (const [depth, level] of declaration.levels.entries()) {
      const parent = chain.at(-1);
      if (declaration.hasSibling) parent?.command('list').alias('ls');
      const command = parent?.command(`level${depth}`, { isDefault: level.isDefault }) ?? root;
      if (level.isPositional) command.enablePositionalOptions();
      else command.enablePositionalOptions?.(false);
      for (const option of level.options) declareOption(command, option, chain);
      chain.push(command);
    }
    const target = chain.at(-1) as Command;
    if (declaration.arguments) target.arguments(declaration.arguments);
    if (declaration.hasSubcommand) target.addHelpCommand().command('list').alias('ls');
    if (declaration.isLenient && declaration.arguments) target.allowUnknownOption();
    if (declaration.isLenient && declaration.levels.every(({ isPositional }) => isPositional))
      target.passThroughOptions();
    return chain;
  };
}

function declareOption(
  command: Command,
  { name, kind, spelling }: OptionDeclaration,
  parents: readonly Command[],
): void {
  const short = `-${name[0]}`;
  const isPaired = /pair|Off/.test(kind);
  const flags = { long: `--${name}`, both: `${short}, --${name}`, short: isPaired ? `--${name}` : short }[spelling];
  // A mandatory option that a parent shadows would leave the command with no valid call at all.
  const isShadowed = parents.some(({ options }) => options.some((option) => option.flags.includes(short)));
  OPTION_KINDS[kind === 'mandatory' && isShadowed ? 'value' : kind][1](command, flags, name);
}
