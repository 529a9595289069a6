// The only file that knows yargs' private parts. Up to 16 they are methods of the instance; from 17 they sit behind
// `getInternalMethods()` and symbols.
import type { Hints, ParserSettings, RegisteredCommand, YargsLevel } from './level.js';
import { override, type Undo, withOverride } from './override.js';

/** The public methods that reading needs. */
export interface Instance {
  $0: string;
  global(keys: readonly string[]): Instance;
  getOptions(): Hints;
  getStrict(): boolean;
  getStrictOptions?(): boolean;
  strict(isOn: boolean): unknown;
  strictOptions?(isOn: boolean): unknown;
  parserConfiguration(settings: ParserSettings): unknown;
  options(options: unknown): unknown;
  help(key: string | false): unknown;
  version(key: string | false, description?: string, version?: string): unknown;
  parse(): unknown;
}

/** The part of a level that yargs replaces on entering a command. */
export type Declared = Pick<YargsLevel, 'hints' | 'descriptions' | 'settings' | 'commands' | 'usage' | 'completion'>;

/** One view of every supported version. */
export interface Internals {
  /** Whether yargs waits for a builder's promise. */
  readonly awaitsBuilders: boolean;
  /** The method that every way of parsing goes through. Its second argument stops it short of any command. */
  readonly engine: PropertyKey;
  /** What is declared now. `hints` and `descriptions` are yargs' own objects. */
  current(): Declared;
  /** What is declared at the root, even while a parse is inside a command. Nothing if yargs has thrown that away. */
  root(): Declared | undefined;
  /** Empties the commands and the usage, as yargs does before it runs the builder of these nested commands. */
  enter(signatures: readonly string[]): void;
  /** Sets aside what `enter` and a builder would change, and holds back the end of a parse that is under way. */
  setAside(): Undo;
  /** A function that runs the parser alone. It works while the instance's own parsing is overridden. */
  readonly parseOnly: (args: readonly string[]) => Readonly<Record<string, unknown>>;
}

interface Stacked {
  freeze(): void;
  unfreeze(): void;
  reset(dropped: object): void;
}

interface Parts {
  getCommandInstance(): Stacked;
  getUsageInstance(): Stacked & { getDescriptions(): YargsLevel['descriptions']; getUsage(): string[][] };
  getContext(): { commands: string[]; fullCommands: string[]; files?: string[]; resets?: number };
  getParserConfiguration(): ParserSettings;
}

interface CommandHandler {
  readonly original: string;
  readonly description?: string | false;
  readonly builder: unknown;
  readonly handler: unknown;
  readonly demanded: readonly { cmd: string[]; variadic: boolean }[];
  readonly optional: CommandHandler['demanded'];
}

/** The records that the instance, its usage and its commands each save when they freeze, merged. */
interface Saved {
  readonly options?: Hints & { readonly configuration?: ParserSettings };
  readonly completionCommand?: string | null;
  readonly descriptions?: YargsLevel['descriptions'];
  readonly usages?: string[][];
  readonly handlers?: Readonly<Record<string, CommandHandler>>;
  readonly aliasMap?: Readonly<Record<string, string>>;
  readonly defaultCommand?: CommandHandler;
}

type Methods = Record<PropertyKey, (...args: unknown[]) => unknown>;

const EMPTY_FUNCTION = /^(function\s*\w*\s*)?\(\)\s*(=>)?\s*\{\s*\}$/;

/** Whether an object is a yargs instance, finished or still being built. */
export function isInstance(candidate: object): candidate is Instance {
  return ['scriptName', 'middleware'].every((name) => typeof Reflect.get(candidate, name) === 'function');
}

/** The key of `Internals.engine`. It is known before the instance is finished. */
export function engineOf(instance: Instance): PropertyKey {
  return symbolOf(instance, 'runYargsParserAndExecuteCommands') ?? '_parseArgs';
}

/** Opens a finished instance. */
export function internalsOf(instance: Instance): Internals {
  const methods = instance as unknown as Methods;
  const parts = (methods.getInternalMethods?.() ?? instance) as Parts;
  const [commands, usage, context] = [parts.getCommandInstance(), parts.getUsageInstance(), parts.getContext()];
  const [engine, freeze, unfreeze] = [engineOf(instance), symbolOf(instance, 'freeze'), symbolOf(instance, 'unfreeze')];
  const runEngine = methods[engine] as Methods[string];

  function freezeAndUnfreeze(): void {
    // Up to 16 only `parse` can do this.
    if (!freeze || !unfreeze) withOverride(instance, { [engine]: () => ({}) }, () => instance.parse());
    else for (const step of [freeze, unfreeze]) methods[step]?.();
  }

  function current(): Declared {
    const [saved] = watchStacks(() => commands.freeze(), -1);
    commands.unfreeze();
    return {
      hints: instance.getOptions(),
      descriptions: usage.getDescriptions(),
      settings: parts.getParserConfiguration(),
      commands: commandsOf(saved ?? {}),
      usage: usage.getUsage().map(([line]) => line ?? ''),
    };
  }

  function root(): Declared | undefined {
    const now = current();
    const saved: Saved = Object.assign({}, ...watchStacks(freezeAndUnfreeze, 0));
    if (context.resets && Object.keys(saved.handlers ?? {}).length === 0) return undefined;
    return {
      hints: saved.options ?? now.hints,
      descriptions: saved.descriptions ?? now.descriptions,
      settings: (saved.options !== now.hints && saved.options?.configuration) || now.settings,
      commands: commandsOf(saved),
      usage: saved.usages?.map(([line]) => line ?? '') ?? now.usage,
      completion: saved.completionCommand ?? undefined,
    };
  }

  function enter(signatures: readonly string[]): void {
    commands.reset({});
    usage.reset({});
    const names = signatures.map((signature) => signature.split(' ', 1)[0]);
    Object.assign(context, { commands: names, fullCommands: [...signatures], files: [], resets: 1 });
  }

  function setAside(): Undo {
    let depth = 0;
    commands.freeze();
    usage.freeze();
    const undos = [
      override(context, { commands: [], fullCommands: [], files: [], resets: 1 }),
      override(usage, { version: () => {} }),
      override(instance, {
        parsed: false,
        ...(freeze && unfreeze && { [freeze]: () => depth++, [unfreeze]: () => depth-- }),
      }),
    ];
    return () => {
      for (const undo of undos) undo();
      commands.unfreeze();
      usage.unfreeze();
      for (; unfreeze && depth < 0; depth++) methods[unfreeze]?.();
    };
  }

  const parseOnly = (args: readonly string[]): never => runEngine.call(instance, args, true, true, 1) as never;
  return { awaitsBuilders: freeze !== undefined, engine, current, root, enter, setAside, parseOnly };
}

function symbolOf(instance: Instance, description: string): symbol | undefined {
  const symbols = Object.getOwnPropertySymbols(Object.getPrototypeOf(instance));
  return symbols.find((symbol) => symbol.description === description);
}

/**
 * One record from each stack that an act pushes to. A parse saves the root's state in stacks that no method hands out,
 * and popping them would end that parse, so they are glimpsed as a synchronous freeze adds to them.
 */
function watchStacks(act: () => void, position: 0 | -1): Saved[] {
  const { push } = Array.prototype;
  const seen: unknown[] = [];
  function watchedPush(this: unknown[], ...items: unknown[]): number {
    const length = push.apply(this, items);
    seen[seen.length] = this.at(position);
    return length;
  }
  Array.prototype.push = watchedPush;
  try {
    act();
  } finally {
    Array.prototype.push = push;
  }
  return seen.filter((record) => typeof record === 'object' && record !== null);
}

function commandsOf({ handlers = {}, aliasMap = {}, defaultCommand }: Saved): RegisteredCommand[] {
  return Object.entries(handlers).map(([name, handler]) => ({
    name,
    aliases: Object.keys(aliasMap).filter((alias) => aliasMap[alias] === name && !Object.hasOwn(handlers, alias)),
    signature: handler.original,
    description: handler.description || '',
    positionals: [...handler.demanded, ...handler.optional].map(({ cmd, variadic }, index) => ({
      names: cmd,
      isRequired: index < handler.demanded.length,
      isVariadic: variadic,
    })),
    isHidden: handler.description === false,
    isDefault: handler === defaultCommand,
    // yargs fills in an empty function for a handler that is left out.
    hasHandler: !EMPTY_FUNCTION.test(String(handler.handler)),
    builder: handler.builder,
  }));
}
