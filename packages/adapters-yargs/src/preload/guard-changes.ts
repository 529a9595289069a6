import childProcess from 'node:child_process';
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import net from 'node:net';

type GuardedFunction = (...args: unknown[]) => unknown;
type IsChange = (args: readonly unknown[]) => boolean;

// Not `mkdir`: it loses nothing, and programs make sure of their folders as they start.
const FILE_CHANGES = `appendFile chmod chown copyFile cp lchown link lutimes rename rm rmdir symlink truncate
  unlink utimes writeFile`.split(/\s+/);

/**
 * While `isRefused` says so, calls that change a file, start or signal a process, or open a socket throw. Paths in `ownFolder`
 * are exempt. It must be called before the program loads, which may keep its own references to those functions.
 */
export function guardChanges(ownFolder: string, isRefused: () => boolean): void {
  const guard = (owner: object, names: readonly string[], isChange: IsChange = () => true): void => {
    for (const name of names) {
      const apply = (method: GuardedFunction, self: unknown, args: unknown[]): unknown => {
        if (isRefused() && isChange(args)) throw refusal(name);
        return Reflect.apply(method, self, args);
      };
      Reflect.set(owner, name, new Proxy(Reflect.get(owner, name) as GuardedFunction, { apply }));
    }
  };
  const guardFiles = (names: readonly string[], isChange: IsChange): void => {
    guard(fs, [...names, ...names.map((name) => `${name}Sync`)], isChange);
    guard(fs.promises, names, isChange);
  };
  const isElsewhere: IsChange = ([path]) => typeof path !== 'number' && !String(path).startsWith(ownFolder);
  guardFiles(FILE_CHANGES, isElsewhere);
  guardFiles(['open'], (args) => isElsewhere(args) && opensToWrite(args[1]));
  guard(childProcess, ['spawnSync', 'execSync', 'execFileSync']);
  guard(childProcess.ChildProcess.prototype, ['spawn']);
  guard(process, ['kill'], ([pid]) => pid !== process.pid);
  guard(net.Socket.prototype, ['connect']);
  guard(net.Server.prototype, ['listen']);
  syncBuiltinESMExports();
}

function opensToWrite(flags: unknown): boolean {
  const { O_WRONLY, O_RDWR, O_CREAT } = fs.constants;
  return typeof flags === 'number'
    ? (flags & (O_WRONLY | O_RDWR | O_CREAT)) !== 0
    : typeof flags === 'string' && /[wa+]/.test(flags);
}

// The code of a read-only disk, which a program that only meant to keep a cache already expects.
function refusal(name: string): Error {
  return Object.assign(new Error(`Verbport is only reading this program's commands, so it may not call ${name}.`), {
    code: 'EROFS',
  });
}
