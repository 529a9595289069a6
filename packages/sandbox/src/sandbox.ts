import { mkdirSync } from 'node:fs';
import { extname } from 'node:path';
import type { Access, Grant, Profile } from './access.js';
import { type Backend, canSetUp } from './backend.js';
import { type Confinement, confinementOf } from './confinement.js';
import { type Layout, layoutOf, type PathRule } from './layout/layout.js';
import { entryAt, isWithin, orNothing, realPath } from './layout/paths.js';
import { findPlaces } from './layout/places.js';
import { type CommandAccess, planLayout } from './layout/plan-layout.js';
import { type Rehearsal, type RehearsalOptions, rehearse } from './rehearsal/rehearse.js';

/** The three profiles, for commands that work in one set of folders. */
export interface Sandbox {
  readonly confine: (profile: Profile, access?: CommandAccess) => Confinement;
  /** Runs a command sealed, over an overlay, and lists what it would change if it ran `confined`. Never rejects. */
  readonly rehearse: (options: RehearsalOptions, grant?: Grant) => Promise<Rehearsal>;
  /** The real paths that `confined` can write to, those in them that it cannot, and those that are hidden. */
  readonly describe: () => Readonly<Record<'writable' | 'protected' | 'hidden', readonly string[]>>;
  /** Whether one of its folders can take an overlay. If not, a write there that would be thrown away fails instead. */
  readonly hasOverlay: (folder: string) => boolean;
  /** Only keeps writes out of the folders, for a command that is trusted and may be untidy. It is no boundary. */
  readonly shield: (access?: Pick<CommandAccess, 'outputs'>) => Confinement;
}

/** Settles a sandbox's folders, and finds out which of them can take an overlay. */
export async function createSandbox(backend: Backend, access: Access): Promise<Sandbox> {
  const places = findPlaces({ ...access, protect: [...(access.protect ?? []), backend.executable] });
  const caches = places.caches.map(({ path }) => path);
  const candidates = [...places.folders, ...places.granted(access.write), ...caches, places.home, ...places.temporary];
  const overlayable = await overlayableAmong(backend, [...new Set(candidates)]);
  const ground = { access, places, overlayable, scratch: backend.scratch };

  function confine(profile: Profile, extra: CommandAccess = {}): Confinement {
    if (profile === 'confined') makeFolders(extra);
    return confinementOf(backend, planLayout(ground, profile, extra), places.folders);
  }

  // Only what exists can be mounted. A folder in the place of a file such as `~/.npmrc` would break its program, so a
  // command's own grant, which may be written for any machine, must end in a slash to be made.
  function makeFolders({ write = [] }: Grant): void {
    const wanted = [
      ...places.granted(access.write).filter((path) => !extname(path) && !places.isWellKnown(path)),
      ...places.granted([...(access.write ?? []), ...write].filter((path) => path.endsWith('/'))),
    ];
    const missing = wanted.filter((path) => !entryAt(path) && !places.folders.some((folder) => isWithin(path, folder)));
    for (const path of missing) orNothing(() => mkdirSync(path, { recursive: true }));
  }

  function describe(): ReturnType<Sandbox['describe']> {
    const { rules } = planLayout(ground, 'confined');
    const pathsOf = (...kinds: PathRule['kind'][]): string[] =>
      rules.flatMap(({ kind, path }) => (kinds.includes(kind) ? path : []));
    const writable = [...new Set([...places.folders, ...places.granted(access.write)])];
    return {
      writable: writable.filter((path) => !writable.some((other) => other !== path && isWithin(path, other))),
      protected: pathsOf('read-only').filter((path) => writable.some((folder) => isWithin(path, folder))),
      hidden: pathsOf('hidden', 'replaced'),
    };
  }

  function shield({ outputs = [] }: CommandAccess = {}): Confinement {
    const folders = places.folders.filter((path) => path !== '/');
    const inside = [...caches, ...places.temporary].filter((path) => folders.some((folder) => isWithin(path, folder)));
    const rules: PathRule[] = [
      ...folders.map((path): PathRule => ({ kind: overlayable.has(path) ? 'throwaway' : 'read-only', path })),
      ...[...inside.filter(entryAt), ...outputs.map(realPath)].map((path): PathRule => ({ kind: 'writable', path })),
    ];
    return confinementOf(backend, { ...layoutOf(rules), isOpen: true });
  }

  return {
    confine,
    describe,
    shield,
    hasOverlay: (folder) => overlayable.has(realPath(folder)),
    rehearse: (options, grant) =>
      rehearse(backend, planLayout(ground, 'confined', { ...grant, network: false }), options),
  };
}

// The kernel refuses an overlay over a folder with a mount in it, and over some file systems. Only a trial tells.
async function overlayableAmong(backend: Backend, candidates: readonly string[]): Promise<Set<string>> {
  const folders = candidates.filter((path) => !backend.lacksOverlay && path !== '/' && entryAt(path)?.isDirectory());
  const over = (paths: readonly string[]): Layout => layoutOf(paths.map((path) => ({ kind: 'throwaway', path })));
  if (folders.length === 0 || (await canSetUp(backend, over(folders)))) return new Set(folders);
  const works = await Promise.all(folders.map((path) => canSetUp(backend, over([path]))));
  return new Set(folders.filter((_, index) => works[index]));
}
