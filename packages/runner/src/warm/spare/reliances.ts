import { dirname, isAbsolute, join, resolve } from 'node:path';
import { stampOf, statOf } from '../stamp.js';
import { isInstalled } from './loader.js';

// File times come from a clock that lags by up to a tick, and some file systems keep only every other second.
const TICK_MS = 10;
const COARSE_TICK_MS = 2000;
const STARTED = Date.now() - process.uptime() * 1000;

const stamps = new Map<string, string>();
let tooFresh: string | undefined;

/** Notes that what was prepared holds only while this path stays as it is. Says whether it exists. */
export function relyOn(path: string): boolean {
  if (stamps.has(path)) return stamps.get(path) !== stampOf(undefined);
  const stats = statOf(path);
  // One stamp of a folder vouches for all that it lacks.
  if (!stats && isInstalled(path)) {
    relyOn(dirname(path));
    return false;
  }
  // Node may have read it a moment before it changed, and this stamp would then vouch for the wrong text.
  if (stats && !isOlderThanUs(stats.ctimeMs)) tooFresh ??= path;
  stamps.set(path, stampOf(stats));
  return stats !== undefined;
}

/** Whether a file that changed at this time did so before this process could have read it. */
export function isOlderThanUs(changedAt: number): boolean {
  return changedAt < STARTED - (changedAt % 1000 === 0 ? COARSE_TICK_MS : TICK_MS);
}

/** Relies on which package.json is nearest to a folder, and on what it says. Gives its path. */
export function relyOnScope(folder: string): string | undefined {
  const manifest = join(folder, 'package.json');
  if (relyOn(manifest)) return manifest;
  return folder === dirname(folder) || folder.endsWith('/node_modules') ? undefined : relyOnScope(dirname(folder));
}

/** Relies on every place where Node looks for a request, so that a file which would now win is noticed. */
export function relyOnRequest(request: string, folders: readonly string[]): void {
  const isPath = isAbsolute(request) || /^\.\.?(\/|$)/.test(request);
  for (const folder of folders) {
    if (!isPath && !relyOn(folder)) continue;
    const target = resolve(folder, request);
    relyOnFolders(dirname(target));
    if (statOf(target)?.isDirectory() && relyOn(target)) relyOn(join(target, 'package.json'));
    if (!isPath) relyOn(join(folder, packageName(request), 'package.json'));
  }
}

/** Relies on the entries of an installed folder, and of those above it. Other folders change too often for that. */
export function relyOnFolders(folder: string): void {
  for (let at = folder; isInstalled(`${at}/`); at = dirname(at)) relyOn(at);
}

/** The package that a bare request names. */
function packageName(request: string): string {
  return request.split('/', request.startsWith('@') ? 2 : 1).join('/');
}

/** A path that is not as it was relied on to be, if there is one. */
export function findChange(): string | undefined {
  if (tooFresh) return tooFresh;
  for (const [path, stamp] of stamps) if (stampOf(statOf(path)) !== stamp) return path;
  return undefined;
}
