import { basename, join } from 'node:path';
import type { Access, Grant, Profile } from '../access.js';
import { type Layout, type PathRule, shallowestFirst } from './layout.js';
import { mountsFor } from './mounts.js';
import { entryAt, isWithin, realPath } from './paths.js';
import type { Places } from './places.js';
import { protectedPaths } from './protected-paths.js';
import { hidingRules, ownedCopies, socketsIn } from './secrets.js';

/** What one command gets besides its profile. `network` replaces the sandbox's own, and paths add to it. */
export interface CommandAccess extends Grant {
  /**
   * Whether a command whose writes do not last may still make them, as it may by default in `read-only`. Say no for
   * one that lives long: an overlay does not show every change that others make beneath it.
   */
  readonly throwaway?: boolean;
  /** Folders of the caller's own, which it can write to in any profile. */
  readonly outputs?: readonly string[];
}

/** What is settled when a sandbox is made. */
export interface Ground {
  readonly access: Access;
  readonly places: Places;
  /** The folders over which an overlay is known to work. */
  readonly overlayable: ReadonlySet<string>;
  readonly scratch: string;
}

// Otherwise npx asks its registry for over a minute before it starts a program that it already has.
const OFFLINE = { npm_config_offline: 'true' };

/** Works out a profile from the disk as it is now. */
export function planLayout(ground: Ground, profile: Profile, extra: CommandAccess = {}): Layout {
  const { access, places, overlayable } = ground;
  const network = profile !== 'sealed' && (extra.network ?? access.network ?? true);
  const hide = places.expand(access.hide);
  const granted = (key: 'read' | 'write'): string[] => [
    ...places.granted(access[key]),
    ...places.granted(extra[key]).filter((path) => !hide.some((hidden) => isWithin(path, realPath(hidden)))),
  ];
  const [read, write] = [granted('read'), [...places.folders, ...granted('write')]];
  const lasting = profile === 'confined' ? write.filter(entryAt) : [];
  const isLasting = (path: string): boolean => lasting.some((folder) => isWithin(path, folder));
  const hiding = hidingRules(places, hide, [...read, ...write]);
  const isHidden = (path: string): boolean => hiding.some((rule) => isWithin(path, rule.path));

  const throwsAway = profile !== 'confined' && (extra.throwaway ?? profile === 'read-only');
  const caches = places.caches.filter(({ path }) => !isLasting(path));
  const throwaway = [
    ...caches.map(({ path }) => path),
    ...(throwsAway ? [...write, places.home, ...places.temporary] : []),
  ].filter((path) => overlayable.has(path) && entryAt(path) && (write.includes(path) || !isHidden(path)));
  const guarded = protectedPaths(places, lasting, [...hide, ...places.secrets]).filter(
    (path) => !write.includes(path) && !isHidden(path),
  );
  const sockets = network ? socketsIn(throwaway).filter((path) => !isHidden(path) && !isLasting(path)) : [];
  // Any other named path can be read already, and a mount of its own would take it out from under an overlay.
  const shown = [...read, ...write].filter((path) => isHidden(path) || isWithin(path, '/dev'));

  const rules = shallowestFirst([
    ...rulesOf('writable', (extra.outputs ?? []).map(realPath)),
    ...hiding,
    ...(network ? ownedCopies(places, read) : []),
    ...rulesOf('read-only', guarded.filter(isMountable)),
    ...rulesOf('writable', lasting),
    ...rulesOf('throwaway', throwaway),
    ...rulesOf('read-only', [...places.folders, ...shown, ...sockets].filter(entryAt)),
  ]);
  // With no network an empty cache is of no use, so a cache that cannot be written stays where it is.
  const moved = caches.filter(({ path }) => !throwaway.includes(path) && (network || !entryAt(path)));
  const [temporary = '/tmp'] = places.temporary;
  const env = Object.fromEntries([
    ...(isLasting(temporary) || throwaway.includes(temporary) ? [] : [['TMPDIR', ground.scratch]]),
    ...moved.map(({ variable, path }) => [variable, join(ground.scratch, basename(path))]),
    ...(network ? [] : Object.entries(OFFLINE)),
  ]);
  return { rules: mountsFor(rules), unmountable: guarded.filter((path) => !isMountable(path)), network, env };
}

function isMountable(path: string): boolean {
  return entryAt(path)?.isSymbolicLink() === false;
}

function rulesOf(kind: 'writable' | 'read-only' | 'throwaway', paths: readonly string[]): PathRule[] {
  return paths.map((path) => ({ kind, path }));
}
