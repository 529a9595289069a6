import { AsyncLocalStorage } from 'node:async_hooks';
import { override, type Undo } from './override.js';

/** Keeps builders from ending the process or writing to its stdout, while the rest of the program does as it likes. */
export interface Muzzle {
  /** Covers an act, and all that it sets going. */
  cover<Result>(act: () => Result): Result;
  readonly remove: Undo;
}

/** A builder may show help and exit when it dislikes the arguments, and stdout may be carrying the protocol. */
export function createMuzzle(): Muzzle {
  const covered = new AsyncLocalStorage<true>();
  const { exit, stdout } = process;
  const { write } = stdout;
  const undos = [
    override(process, { exit: (...args: unknown[]) => covered.getStore() ?? Reflect.apply(exit, process, args) }),
    override(stdout, {
      write: (...args: unknown[]) => (covered.getStore() ? skipWrite(args) : Reflect.apply(write, stdout, args)),
    }),
  ];
  return {
    cover: (act) => covered.run(true, act),
    remove(): void {
      for (const undo of undos) undo();
      covered.disable();
    },
  };
}

function skipWrite(args: readonly unknown[]): true {
  const onWritten = args.at(-1);
  if (typeof onWritten === 'function') process.nextTick(onWritten);
  return true;
}
