import { engineOf, type Instance, isInstance } from '../instance/internals.js';

/** How an instance was put to use. */
export type Moment = 'parse' | 'help';

/** Runs before the method. If it returns a promise, that is the method's result and the method does not run. */
export type YargsListener = (instance: Instance, moment: Moment) => Promise<never> | undefined;

type YargsMethod = (this: unknown, ...args: unknown[]) => unknown;

/**
 * Finds every yargs instance, whether it was required, imported or bundled: each assigns its own `$0` while it is being
 * built, and so meets a setter on `Object.prototype`.
 */
export function watchYargs(listener: YargsListener): void {
  Object.defineProperty(Object.prototype, '$0', {
    configurable: true,
    set(this: object, value: unknown): void {
      Reflect.defineProperty(this, '$0', { value, configurable: true, enumerable: true, writable: true });
      if (isInstance(this)) listenTo(this, listener);
    },
  });
}

function listenTo(instance: Instance, listener: YargsListener): void {
  // A parse that is cut short, by its second argument, runs no command and shows no help.
  intercept(instance, engineOf(instance), (args) => (args[1] ? undefined : listener(instance, 'parse')));
  intercept(instance, 'showHelp', () => listener(instance, 'help'));
  if ('getHelp' in instance) intercept(instance, 'getHelp', () => listener(instance, 'help'));
}

/** Up to yargs 16 the method is only assigned later, as a plain property. */
function intercept(target: object, key: PropertyKey, before: (args: unknown[]) => unknown): void {
  let method: YargsMethod | undefined = Reflect.get(target, key);
  const wrapper: YargsMethod = (...args) => before(args) ?? method?.apply(target, args);
  Object.defineProperty(target, key, {
    configurable: true,
    enumerable: method === undefined,
    get: () => wrapper,
    set(assigned: YargsMethod): void {
      if (method === undefined) method = assigned;
      else Object.defineProperty(target, key, { value: assigned, writable: true });
    },
  });
}
