import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildArgv, type Catalog, type JsonObject, type Verb } from '@verbport/schema-core';
import { bareEnv, scratchFolder } from '@verbport/test-kit';
import { commanderPreloadPath } from '../preload-path.js';

/** What a probe left behind. */
export interface Probed {
  readonly captures: readonly { catalog: Catalog; files: string[]; provisional?: boolean }[];
  /** The paths of the first capture's verbs. */
  readonly ids?: readonly string[];
  readonly catalog: Catalog;
  readonly stdout: string;
}

/** Runs `node <args> --help` in a folder, with the built preload. */
export function probe(cwd: string, args: readonly string[], extraEnv: Record<string, string> = {}): Probed {
  const folder = scratchFolder();
  const env = bareEnv({ VERBPORT_CAPTURE: folder, NODE_OPTIONS: `--require "${commanderPreloadPath()}"`, ...extraEnv });
  const { stdout } = spawnSync(process.execPath, [...args, '--help'], { cwd, env, encoding: 'utf8' });
  const captures = readdirSync(folder)
    .filter((name) => name.endsWith('.json'))
    .map((name) => JSON.parse(readFileSync(join(folder, name), 'utf8')));
  const catalog: Catalog = captures[0]?.catalog;
  return { captures, catalog, ids: catalog?.verbs.map(({ path }) => path.join(' ')), stdout };
}

/** Calls a verb for real, and gives the JSON that the program printed. */
export function call(cwd: string, args: readonly string[], verb: Verb | undefined, input: JsonObject): unknown {
  const built = buildArgv(verb as Verb, input);
  if (!built.ok) throw new Error(built.faults[0]?.message);
  const { stdout, stderr } = spawnSync(process.execPath, [...args, ...built.argv], {
    cwd,
    env: bareEnv(),
    encoding: 'utf8',
  });
  if (stderr) throw new Error(stderr);
  return JSON.parse(stdout);
}

/** The first line of a script that uses this commander. */
export function requireCommander(entry: string): string {
  return `const { Command } = require(${JSON.stringify(entry)}); const print = (...all) => console.log(JSON.stringify(all));`;
}
