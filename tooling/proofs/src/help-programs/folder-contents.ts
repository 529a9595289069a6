import { lstatSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** The mode and bytes of everything in a folder, by path. */
export type Contents = ReadonlyMap<string, string>;

/** Records a folder, at any depth. */
export function contentsOf(folder: string): Contents {
  return new Map(
    readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((name) => {
      const stats = lstatSync(join(folder, name));
      return [name, `${stats.mode} ${stats.isFile() ? readFileSync(join(folder, name), 'base64') : ''}`];
    }),
  );
}

/** The paths that were added, removed or changed. */
export function changesBetween(before: Contents, after: Contents): string[] {
  return [...new Set([...before.keys(), ...after.keys()])].filter((name) => before.get(name) !== after.get(name));
}
