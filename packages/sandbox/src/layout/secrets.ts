import { readFileSync } from 'node:fs';
import { OWNER_CHECKED } from './known-paths.js';
import type { PathRule } from './layout.js';
import { entriesOf, entryAt, isWithin, orNothing, realPath, smallText } from './paths.js';
import type { Places } from './places.js';

/** Rules that hide secrets. `named` paths are shown, though never one that `hide` names too. */
export function hidingRules(places: Places, hide: readonly string[], named: readonly string[]): PathRule[] {
  const existing = (paths: readonly string[]): string[] => paths.filter(entryAt).map(realPath);
  const usual = existing(places.secrets).filter((path) => !named.includes(path));
  const hidden = [...existing(hide), ...usual].flatMap((path): PathRule[] => {
    const entry = entryAt(path);
    // A variable such as KUBECONFIG may be set to /dev/null.
    const isHideable = entry && !entry.isSymbolicLink() && !entry.isCharacterDevice();
    return isHideable ? [{ kind: 'hidden', path, isFolder: entry.isDirectory() }] : [];
  });
  const replaced = places.mixedFiles.flatMap(({ path: given, secretLines }): PathRule[] => {
    const whole = entryAt(given) && smallText(given);
    if (!whole) return [];
    const [path, text] = [realPath(given), whole.replace(secretLines, '')];
    return text === whole || named.includes(path) ? [] : [{ kind: 'replaced', path, text }];
  });
  return [...hidden, ...replaced];
}

/**
 * In an ordinary user's namespace, root's files seem to be nobody's, and ssh refuses to start with such settings. So a
 * command that is shown its keys gets copies, which are the user's own.
 */
export function ownedCopies(places: Places, named: readonly string[]): PathRule[] {
  if (process.platform !== 'linux' || process.getuid?.() === 0) return [];
  const isShown = (secret: string): boolean => named.some((path) => isWithin(path, realPath(secret)));
  const folders = Object.entries(OWNER_CHECKED).flatMap(([secret, at]) =>
    places.expand([secret]).some(isShown) ? at : [],
  );
  return folders.flatMap(entriesOf).flatMap((file): PathRule[] => {
    const text = smallText(file);
    return text === undefined ? [] : [{ kind: 'replaced', path: realPath(file), text }];
  });
}

/** The listening sockets in these folders. One cannot be reached through an overlay, so each needs a mount of its own. */
export function socketsIn(folders: readonly string[]): string[] {
  if (folders.length === 0) return [];
  const table = orNothing(() => readFileSync('/proc/net/unix', 'utf8')) ?? '';
  const paths = new Set([...table.matchAll(/^\S+ \S+ \S+ \S+ \S+ 01 +\d+ (\/.*)$/gm)].map(([, path = '']) => path));
  return [...paths]
    .filter((path) => entryAt(path)?.isSocket())
    .map(realPath)
    .filter((path) => folders.some((folder) => isWithin(path, folder)));
}
