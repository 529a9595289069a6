import { setupError } from '@verbport/schema-core';
import { type Declared, type Instance, internalsOf } from './internals.js';
import { copyHints, inherit, type RegisteredCommand, type YargsLevel } from './level.js';
import { override, refill, type Undo } from './override.js';

/** An instance that is on loan to the reader. Nothing that a builder does to it outlasts the loan. */
export interface Loan {
  readonly root: YargsLevel;
  /** Runs a command's builder. `signatures` are those of the named commands from the root down to it. */
  build(command: RegisteredCommand, parent: YargsLevel, signatures: readonly string[]): Building;
  /** What the parser makes of some arguments, with nothing declared. */
  tryParse(args: readonly string[]): Readonly<Record<string, unknown>>;
  readonly giveBack: Undo;
}

/** A builder that has been called. */
export interface Building {
  /** Present when the builder is still at work. */
  readonly pending?: PromiseLike<unknown>;
  /** What it has declared. */
  finish(): YargsLevel;
  /** Cuts off a builder that is late, so that it declares nothing on another command. */
  abandon(): void;
}

/** Methods that print, exit, or leave something behind that has no bearing on the catalog. */
const SILENCED = [
  ...['check', 'coerce', 'conflicts', 'implies', 'middleware', 'fail', 'onFinishCommand', 'strictCommands', 'group'],
  ...['exit', 'exitProcess', 'showHelp', 'showHelpOnFail', 'showVersion', 'showCompletionScript', 'completion'],
  ...['locale', 'detectLocale', 'updateLocale', 'updateStrings', 'usageConfiguration', 'wrap', 'scriptName'],
  'recommendCommands',
];

/** Takes an instance over until `giveBack` is called. */
export function borrow(instance: Instance): Loan {
  const internals = internalsOf(instance);
  const declared = internals.root();
  if (!declared) {
    throw setupError(
      'unreadable_parser',
      'This yargs instance no longer has its commands: up to yargs 16, `.argv` discards them. Call `.parse()` instead.',
    );
  }
  const live = internals.current();
  const original = { hints: { ...live.hints }, strict: instance.getStrict(), options: instance.getStrictOptions?.() };
  const putBack = internals.setAside();
  const unsilence = override(instance, silencedMethods(instance, internals.engine));

  function load(level: Declared, signatures: readonly string[] = []): void {
    internals.enter(signatures);
    refill(live.hints, copyHints(level.hints));
    refill(internals.current().descriptions, level.descriptions);
    instance.parserConfiguration(level.settings);
  }

  /** yargs does not say which keys are its own switches, but it removes each key as the switch is turned off. */
  function levelOf(state: Declared): YargsLevel {
    const copy = { ...state, hints: copyHints(state.hints), descriptions: { ...state.descriptions } };
    const isStrict = instance.getStrict() || (instance.getStrictOptions?.() ?? false);
    const [helpKey, versionKey] = [() => instance.help(false), () => instance.version(false)].map((turnOff) => {
      load(copy);
      turnOff();
      return Object.keys(copy.hints.key).find((key) => !Object.hasOwn(live.hints.key, key));
    });
    return { ...copy, isStrict, helpKey, versionKey };
  }

  function setSwitches({ helpKey, versionKey }: YargsLevel, strict: boolean, strictOptions = false): void {
    instance.help(helpKey ?? false);
    if (versionKey) instance.version(versionKey, '', '');
    else instance.version(false);
    instance.strict(strict);
    instance.strictOptions?.(strictOptions);
  }

  const root = levelOf(declared);
  return {
    root,
    build(command: RegisteredCommand, parent: YargsLevel, signatures: readonly string[]): Building {
      setSwitches(parent, parent.isStrict);
      load(inherit(parent), signatures);
      const { lease, abandon } = leaseOf(instance);
      const { builder } = command;
      const result: unknown = typeof builder === 'function' ? builder(lease, false) : instance.options(builder);
      const pending = isThenable(result) ? result : undefined;
      if (pending && !internals.awaitsBuilders) {
        pending.then(undefined, () => {});
        abandon();
      }
      return { ...(internals.awaitsBuilders && { pending }), abandon, finish: () => levelOf(internals.current()) };
    },
    tryParse(args: readonly string[]): Readonly<Record<string, unknown>> {
      const keys = new Set(Object.values(root.hints).flatMap(keysIn));
      load({ ...root, hints: { ...copyHints(root.hints, keys), configObjects: [] }, settings: {} });
      return internals.parseOnly(args);
    },
    giveBack(): void {
      setSwitches(root, original.strict, original.options);
      instance.parserConfiguration(live.settings);
      refill(live.hints, original.hints);
      unsilence();
      putBack();
    },
  };
}

/** A builder that parses gets the defaults, as if nothing had been typed. */
function silencedMethods(instance: Instance, engine: PropertyKey): Record<PropertyKey, unknown> {
  const parse = (): object => ({ ...instance.getOptions().default, _: [], $0: instance.$0 });
  return {
    ...Object.fromEntries(SILENCED.map((name) => [name, () => instance])),
    [engine]: parse,
    parse,
    getHelp: async () => '',
  };
}

function leaseOf(instance: Instance): { lease: Instance; abandon: () => void } {
  let isOver = false;
  const lease = new Proxy(instance, {
    get(target: Instance, key: PropertyKey): unknown {
      const member: unknown = Reflect.get(target, key);
      if (typeof member !== 'function' || key === 'constructor') return member;
      // Bound, not wrapped: `commandDir` finds its folder from the caller's stack frame.
      return isOver ? () => lease : member.bind(target);
    },
  });
  return { lease, abandon: () => (isOver = true) };
}

function keysIn(hint: unknown): unknown[] {
  return Array.isArray(hint) ? hint : Object.keys(hint ?? {});
}

function isThenable(value: unknown): value is PromiseLike<unknown> {
  return typeof value === 'object' && value !== null && 'then' in value && typeof value.then === 'function';
}
