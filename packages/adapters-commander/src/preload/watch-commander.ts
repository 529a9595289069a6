import { EventEmitter } from 'node:events';
import { isCommand, noteHandler, noteValueParser, rootOf, type ValueParser } from '../command-view.js';

type CommanderMethod = (this: object, ...args: unknown[]) => unknown;

/** Hears of a program just before it parses its arguments or writes its help. If it returns, the program goes on. */
export type CommanderListener = (program: object, moment: 'parse' | 'help') => void;

/**
 * Finds every copy of commander in this process, bundled or not. A Command is an EventEmitter, so each passes through
 * `init` as it is built; version 2 skips that, but calls `on` for its first option or handler.
 */
export function watchCommander(listener: CommanderListener): void {
  const seen = new WeakSet<object>();
  const notice = (emitter: object): void => {
    const prototype = Object.getPrototypeOf(emitter);
    if (!prototype || seen.has(prototype)) return;
    seen.add(prototype);
    if (!isCommand(prototype)) return;
    const base = basePrototype(prototype);
    if (base === prototype || !seen.has(base)) takeOver(base, listener);
    seen.add(base);
  };
  before(EventEmitter, 'init', notice);
  before(EventEmitter.prototype, 'on', notice);
}

// A subclass's own `parse` may register commands before it calls commander's.
function basePrototype(prototype: object): object {
  const above = Object.getPrototypeOf(prototype);
  return isCommand(above) ? basePrototype(above) : prototype;
}

function takeOver(prototype: object, listener: CommanderListener): void {
  for (const name of ['parse', 'parseAsync']) before(prototype, name, (command) => listener(rootOf(command), 'parse'));
  for (const name of ['outputHelp', 'help']) before(prototype, name, (command) => listener(rootOf(command), 'help'));
  before(prototype, 'action', (command, [handler]) => noteHandler(command, handler));
  for (const name of ['option', 'requiredOption']) {
    wrap(prototype, name, (command, args, callOriginal) => {
      const result = callOriginal();
      if (typeof args[2] === 'function') noteValueParser(command, args[2] as ValueParser);
      return result;
    });
  }
}

function before(owner: object, name: string, action: (self: object, args: unknown[]) => void): void {
  wrap(owner, name, (self, args, callOriginal) => {
    action(self, args);
    return callOriginal();
  });
}

function wrap(
  owner: object,
  name: string,
  around: (self: object, args: unknown[], callOriginal: () => unknown) => unknown,
): void {
  const original: CommanderMethod | undefined = Reflect.get(owner, name);
  if (!original) return;
  Reflect.set(owner, name, function (this: object, ...args: unknown[]) {
    return around(this, args, () => original.apply(this, args));
  });
}
