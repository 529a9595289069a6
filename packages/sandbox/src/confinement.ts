import { mkdtempSync, readlinkSync, renameSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import type { Command, Enforcer, WrappedCommand } from './backend.js';
import type { Layout, PathRule } from './layout/layout.js';
import { ancestorsOf, entryAt, isWithin, orNothing } from './layout/paths.js';

/** One profile, worked out from the disk as it was at one moment. Make a new one for each command. */
export interface Confinement {
  /** The same for two confinements if a process that was started in one may serve for the other. */
  readonly key: string;
  readonly network: boolean;
  readonly hidden: readonly string[];
  /**
   * Whether the first process only waits for the command. It then reports the signal n as the status 128 + n, and
   * must not be sent SIGTERM, since its end kills the command at once.
   */
  readonly hasSupervisor: boolean;
  /** Whether the command could read a real path, or make a write to it that lasts. For a file that you open for it. */
  readonly allows: (action: 'read' | 'write', path: string) => boolean;
  readonly wrap: (command: Command) => WrappedCommand;
  /** Call it when the command has ended. No mount can hold an absent path, so this takes away any that was protected. */
  readonly sweep: () => SweptPath[];
}

/** A protected path that appeared while a command ran. `movedTo` is absent if it could not be moved. */
export interface SweptPath {
  readonly path: string;
  readonly movedTo?: string;
}

/** The confinement that enforces a layout. Its key changes when one of `watched` gains or loses an entry. */
export function confinementOf(enforcer: Enforcer, layout: Layout, watched: readonly string[] = []): Confinement {
  const hasSupervisor = enforcer.name === 'bubblewrap';
  // A mount ends when its file is replaced from outside, so the key holds each file's identity too.
  const identities = layout.rules.map(({ path }) => entryAt(path)).map((entry) => [entry?.ino, entry?.birthtimeMs]);
  // An overlay remembers which names a folder lacked.
  const overlaid = watched.filter((path) => kindAt(layout, path) === 'throwaway');
  const changeTimes = overlaid.map((path) => entryAt(path)?.ctimeMs);
  const sweepers = hasSupervisor ? layout.unmountable.map(sweeperOf) : [];
  return {
    key: JSON.stringify([layout.rules, layout.network, layout.env, identities, changeTimes]),
    network: layout.network,
    hidden: layout.rules.flatMap(({ kind, path }) => (kind === 'hidden' ? path : [])),
    hasSupervisor,
    allows: (action, path) => allows(layout, action, path),
    wrap: (command) => enforcer.wrap(layout, command),
    sweep: () => sweepers.flatMap((sweep) => sweep() ?? []),
  };
}

function kindAt({ rules }: Layout, path: string): PathRule['kind'] | undefined {
  return rules.findLast((rule) => isWithin(path, rule.path))?.kind;
}

function allows(layout: Layout, action: 'read' | 'write', path: string): boolean {
  const kind = kindAt(layout, path);
  if (action === 'read') return kind !== 'hidden' && kind !== 'replaced' && !isWithin(path, '/proc');
  return kind === 'writable' && !layout.unmountable.some((guarded) => isWithin(path, guarded));
}

function sweeperOf(path: string): () => SweptPath | undefined {
  const targetOf = (): string | undefined => (entryAt(path)?.isSymbolicLink() ? readlinkSync(path) : undefined);
  const target = targetOf();
  return () => {
    if (target === undefined ? !entryAt(path) : targetOf() === target) return undefined;
    // A link on the way is the command's own work, and moving what lies behind it would reach outside the sandbox.
    const culprit = ancestorsOf(path).findLast((folder) => entryAt(folder)?.isSymbolicLink()) ?? path;
    const movedTo = entryAt(culprit) ? moveAside(culprit) : undefined;
    if (target !== undefined) orNothing(() => symlinkSync(target, path));
    return { path, movedTo };
  };
}

// It is kept, since a person may have made it at the same time.
function moveAside(path: string): string | undefined {
  const moveInto = (prefix: string): string | undefined =>
    orNothing(() => {
      const destination = join(mkdtempSync(prefix), `${basename(path)}.refused`);
      renameSync(path, destination);
      return destination;
    });
  const isOnSameDisk = entryAt(path)?.dev === entryAt(tmpdir())?.dev;
  return (isOnSameDisk ? moveInto(join(tmpdir(), 'verbport-refused-')) : undefined) ?? moveInto(`${path}.refused-`);
}
