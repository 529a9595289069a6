import { createHash } from 'node:crypto';
import { readFileSync, statSync } from 'node:fs';
import { sep } from 'node:path';

/** For each path, a text that changes when what is there does. */
export type Fingerprints = Readonly<Record<string, string>>;

/** Fingerprints what was read from a moment on. A file that has changed since then gets one that never matches. */
export function takeFingerprints(paths: readonly string[], readFrom: number): Fingerprints {
  return Object.fromEntries(paths.map((path) => [path, fingerprintOf(path, readFrom)]));
}

/** Whether all is as it was. */
export function areUnchanged(fingerprints: Fingerprints): boolean {
  return Object.entries(fingerprints).every(([path, fingerprint]) => fingerprintOf(path) === fingerprint);
}

/** A short digest. */
export function digest(content: string | Uint8Array): string {
  return createHash('sha256').update(content).digest('hex').slice(0, 32);
}

function fingerprintOf(path: string, readFrom = Number.POSITIVE_INFINITY): string {
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats?.isFile()) return stats ? 'folder' : 'absent';
    if (Math.floor(stats.ctimeMs) > readFrom) return 'changed while it was read';
    // Installed types are many and large, and nothing can change a file and keep its change time.
    return path.includes(`${sep}node_modules${sep}`) ? `${stats.size} ${stats.ctimeMs}` : digest(readFileSync(path));
  } catch {
    return 'unreadable';
  }
}
