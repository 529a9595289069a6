import { realpathSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { programSource } from '@verbport/runner';
import { followCatalog } from './cache/follow-catalog.js';
import { lastingVariables } from './cache/key.js';
import type { FreshCatalog } from './cache/slot.js';
import type { SourcePlan } from './open-options.js';
import type { OpenSource } from './open-source.js';

// A file with no extension may be a script too.
const CODE = /(\.([cm]?[jt]sx?|py|rb|pl|php|sh|jar|phar|ps1)|[/\\][^./\\]+)$/i;

/** The plan of a source whose calls are command lines. */
export interface ProgramPlan extends SourcePlan {
  readonly command: readonly string[];
}

/** Serves a program. Its catalog comes from the cache while that holds, else from its catalog file or from itself. */
export async function openProgram(plan: ProgramPlan): Promise<OpenSource> {
  const { name, command, cwd, env, inheritEnv, adapter, catalog } = plan;
  const { executable, args } = plan.launch;
  const inherited = catalog ? [] : lastingVariables(process.env, plan.withholdEnv);
  const subject = { name, executable, command, cwd, env, inheritEnv, adapter, catalog, inherited };

  async function read(): Promise<FreshCatalog> {
    const reading = catalog
      ? await (await import('./specs/catalog-file.js')).readCatalogFile(catalog, plan)
      : await (await import('./discovery/probe-program.js')).probeProgram(plan);
    return { ...reading, files: [...reading.files, ...filesAmong([executable, ...args], cwd)] };
  }

  const dataFiles = filesAmong(args, cwd).filter((file) => !CODE.test(file));
  const followed = await followCatalog({ subject, read, dataFiles }, plan);
  return { ...programSource(followed.catalog, plan), ...followed };
}

function filesAmong(words: readonly string[], cwd: string): string[] {
  return words.flatMap((word) => {
    try {
      const path = resolve(cwd, word);
      return statSync(path).isFile() ? [path, realpathSync(path)] : [];
    } catch {
      return [];
    }
  });
}
