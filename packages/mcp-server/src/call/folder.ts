import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { resolvePath } from '@verbport/runner';
import type { Source } from '@verbport/schema-core';
import type { NoPlan } from './plan.js';
import { realPathWithin } from './within.js';

/**
 * Where a call runs: its `cwd`, and then each `cd` of its line, from the source's folder. The result has no `cwd` if
 * that is the source's own. An earlier step of the line may yet make the folder, so it need not always exist.
 */
export function resolveFolder(
  source: Source,
  cwd: string | undefined,
  changes: readonly string[],
  mustExist: boolean,
): { readonly cwd?: string } | NoPlan {
  if (!cwd && changes.length === 0) return {};
  const refuse = (message: string): NoPlan => ({ action: 'refuse', code: 'denied', message, rule: 'roots' });
  const { cwd: own, catalog } = source;
  if (own === undefined) return refuse(`"${catalog.name}" does not run in a folder. Leave out "cwd" and cd.`);
  const real = realPathWithin(resolve(resolvePath(own, cwd ?? ''), ...changes), foldersOf(source));
  if (real === undefined) {
    const allowed = foldersOf(source).map((folder) => JSON.stringify(folder));
    return refuse(
      `"${catalog.name}" runs only within ${allowed.join(' or ')}. The operator can add folders under "roots".`,
    );
  }
  if (mustExist && !isFolder(real)) return refuse(`There is no folder ${JSON.stringify(real)} to run in.`);
  return real === own ? {} : { cwd: real };
}

/** The folders in which a source's calls may run. */
export function foldersOf({ cwd, roots = [] }: Source): readonly string[] {
  return cwd === undefined ? roots : [cwd, ...roots];
}

/** Whether a path leads to a folder. */
export function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    return false;
  }
}
