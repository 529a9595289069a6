type Dictionary<Value> = Readonly<Record<string, Value>>;

/** What yargs tells its parser about each key. */
export interface Hints {
  readonly key: Dictionary<unknown>;
  readonly alias: Dictionary<readonly string[]>;
  readonly array: readonly string[];
  readonly boolean: readonly string[];
  readonly count: readonly string[];
  readonly number: readonly string[];
  readonly string: readonly string[];
  readonly normalize: readonly string[];
  readonly config: Dictionary<unknown>;
  /** `NaN` stands for `requiresArg`. */
  readonly narg: Dictionary<number>;
  readonly choices: Dictionary<readonly unknown[]>;
  readonly default: Dictionary<unknown>;
  readonly defaultDescription: Dictionary<string>;
  readonly demandedOptions: Dictionary<unknown>;
  readonly demandedCommands: { readonly _?: { readonly min: number; readonly max: number } };
  readonly hiddenOptions: readonly string[];
  /** The keys that subcommands do not inherit. */
  readonly local: readonly string[];
  readonly configObjects: readonly object[];
}

/** What `parserConfiguration` was given. */
export type ParserSettings = Dictionary<unknown>;

/** A positional in a command's signature, with its aliases. */
export interface Positional {
  readonly names: readonly string[];
  readonly isRequired: boolean;
  readonly isVariadic: boolean;
}

/** A command as it was registered. Its options exist only once its builder has run. */
export interface RegisteredCommand {
  /** `$0` for a default command that has no name. */
  readonly name: string;
  readonly aliases: readonly string[];
  readonly signature: string;
  readonly description: string;
  readonly positionals: readonly Positional[];
  readonly isHidden: boolean;
  readonly isDefault: boolean;
  readonly hasHandler: boolean;
  readonly builder: unknown;
}

/** All that is in force at one place in the tree. */
export interface YargsLevel {
  readonly hints: Hints;
  readonly descriptions: Dictionary<string | undefined>;
  readonly settings: ParserSettings;
  readonly commands: readonly RegisteredCommand[];
  readonly usage: readonly string[];
  /** It turns away options that it does not know. */
  readonly isStrict: boolean;
  /** The keys of yargs' own switches, where they are on. */
  readonly helpKey?: string;
  readonly versionKey?: string;
  /** The name of yargs' own completion command. */
  readonly completion?: string;
}

/** What a command's builder starts from: its parent's level, less the commands and the keys that are not global. */
export function inherit(parent: YargsLevel): YargsLevel {
  const { local, alias } = parent.hints;
  const groups = Object.entries(alias).map(([key, aliases]) => [key, ...aliases]);
  const dropped = new Set([...local, ...groups.filter((group) => group.some((key) => local.includes(key))).flat()]);
  return {
    ...parent,
    hints: { ...copyHints(parent.hints, dropped), local },
    descriptions: copyWithout(parent.descriptions, dropped) as YargsLevel['descriptions'],
    commands: [],
    usage: [],
    completion: undefined,
  };
}

/** A copy that yargs may change without touching the original. */
export function copyHints(hints: Hints, dropped: ReadonlySet<unknown> = new Set()): Hints {
  return Object.fromEntries(Object.entries(hints).map(([name, hint]) => [name, copyWithout(hint, dropped)])) as never;
}

function copyWithout(hint: unknown, dropped: ReadonlySet<unknown>): unknown {
  if (Array.isArray(hint)) return hint.filter((key) => !dropped.has(key));
  if (typeof hint !== 'object' || hint === null) return hint;
  return Object.fromEntries(Object.entries(hint).filter(([key]) => !dropped.has(key)));
}
