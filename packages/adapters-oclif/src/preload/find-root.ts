import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { isRecord } from '@verbport/schema-core';

/** The folder of the oclif package that a script starts, if it starts one. */
export function findOclifRoot(script: string): string | undefined {
  if (!existsSync(script)) return undefined;
  const home = dirname(realpathSync(script));
  for (let folder = home; folder !== dirname(folder); folder = dirname(folder)) {
    const { name, oclif, bin } = readPackage(folder);
    // A build may leave a package.json with only a "type" beside its output.
    if (name === undefined) continue;
    const entries = isRecord(bin) ? Object.values(bin) : [bin ?? 'bin/run'];
    // Beside an entry, so that `bin/dev.js` counts and the project's other scripts do not.
    const isEntry = entries.some((entry) => typeof entry === 'string' && dirname(resolve(folder, entry)) === home);
    return isEntry && (isRecord(oclif) || existsSync(join(folder, 'oclif.manifest.json'))) ? folder : undefined;
  }
  return undefined;
}

function readPackage(folder: string): Record<string, unknown> {
  try {
    return Object(JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')));
  } catch {
    return {};
  }
}
