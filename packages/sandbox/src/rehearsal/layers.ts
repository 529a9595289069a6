import { mkdirSync, mkdtempSync, statSync } from 'node:fs';
import { chmod, lstat, readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { Layout, PathRule } from '../layout/layout.js';
import { ruleAbove } from '../layout/mounts.js';
import { entryAt } from '../layout/paths.js';

/** A layout in which nothing lasts, and the folders that take its writes. */
export interface Layers {
  readonly layout: Layout;
  /** How much has been written. It stops counting once it is past `maxFiles`. */
  readonly measure: (maxFiles: number) => Promise<{ readonly bytes: number; readonly files: number }>;
  /** Never rejects. */
  readonly remove: () => Promise<void>;
}

/** Puts an overlay in place of each writable folder of a layout, with its upper layer in a new folder under `parent`. */
export function layOver(confined: Layout, parent: string): Layers {
  const folder = mkdtempSync(join(parent, 'verbport-rehearsal-'));
  const rules = confined.rules.flatMap((rule, index): PathRule[] => {
    const { kind, path } = rule;
    if (kind !== 'writable') return [rule];
    if (ruleAbove(confined.rules, path)?.kind === 'writable') return [];
    if (!entryAt(path)?.isDirectory()) return [{ kind: 'read-only', path }];
    const [upper, work] = [join(folder, `upper-${index}`), join(folder, `work-${index}`)];
    mkdirSync(upper, { mode: statSync(path).mode | 0o700 });
    mkdirSync(work);
    return [{ kind: 'layered', path, upper, work }];
  });
  return {
    layout: { ...confined, rules, unmountable: [] },
    measure: (maxFiles) => measure(folder, maxFiles),
    remove: () =>
      unlock(folder)
        .then(() => rm(folder, { recursive: true, force: true }))
        .catch(() => {}),
  };
}

async function measure(top: string, maxFiles: number): ReturnType<Layers['measure']> {
  const folders = [top];
  let [bytes, files] = [0, 0];
  for (const folder of folders) {
    // The command is still running, so an entry may be gone by the time that it is looked at.
    for (const name of await readdir(folder).catch(() => [])) {
      const entry = await lstat(join(folder, name)).catch(() => undefined);
      if (entry?.isDirectory()) folders.push(join(folder, name));
      else bytes += entry?.size ?? 0;
      if (folder !== top && ++files > maxFiles) return { bytes, files };
    }
  }
  return { bytes, files };
}

// The kernel leaves a folder that nobody may enter, and so may the command.
async function unlock(folder: string): Promise<void> {
  await chmod(folder, 0o700);
  for (const entry of await readdir(folder, { withFileTypes: true })) {
    if (entry.isDirectory()) await unlock(join(folder, entry.name));
  }
}
