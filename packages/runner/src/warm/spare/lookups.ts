import { dirname, isAbsolute } from 'node:path';
import { isInstalled, loader } from './loader.js';
import { relyOnFolders, relyOnRequest, relyOnScope } from './reliances.js';
import { catchWarnings } from './warnings.js';

const EXTENSIONS = Object.keys(loader._extensions).join();
const answers = new Map<string, string>();

/** Resolves a `require` ahead of the call, if it leads into an installed package. */
export function prepareLookup(key: string): void {
  const [request = '', ...folders] = key.split('\0');
  relyOnRequest(request, folders);
  const file = findQuietly(request, folders);
  if (!file) return;
  relyOnScope(dirname(file));
  relyOnFolders(dirname(file));
  if (isInstalled(file)) answers.set(key, file);
}

/** Answers Node's lookups from what was prepared, and tells of those that could be prepared next time. */
export function interceptLookups(onLookup: (key: string) => void): void {
  function get(_target: object, key: string | symbol): string | undefined {
    if (typeof key !== 'string') return undefined;
    const file = answers.get(key);
    if (file === undefined && isWorthPreparing(key)) onLookup(key);
    // Under a loader that adds an extension, `./x.ts` comes before `./x/index.js`.
    return file && Object.keys(loader._extensions).join() === EXTENSIONS ? file : undefined;
  }
  // As the cache's prototype, this is asked only on a miss, and is never on the stack when the program is.
  loader._pathCache = Object.create(new Proxy(Object.create(null), { get }));
}

/** A program may well write files of its own and then require them, so only installed packages count. */
function isWorthPreparing(key: string): boolean {
  const [request = '', ...folders] = key.split('\0');
  if (isAbsolute(request)) return isInstalled(request);
  if (folders.length === 0 || !folders.every(isAbsolute)) return false;
  return !request.startsWith('.') || folders.every((folder) => isInstalled(folder));
}

/** A lookup that fails or warns is left for the call, which must hear of it. */
function findQuietly(request: string, folders: readonly string[]): string | false {
  const stopCatching = catchWarnings();
  let file: string | false = false;
  try {
    file = loader._findPath(request, folders);
  } catch {
    // The call will throw the same.
  }
  return stopCatching().length === 0 && file;
}
