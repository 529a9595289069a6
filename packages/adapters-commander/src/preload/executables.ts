import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, realpathSync } from 'node:fs';
import { basename, dirname, extname, join, resolve } from 'node:path';
import type { Catalog, Environment } from '@verbport/schema-core';
import type { ChildView } from '../command-view.js';
import { findExecutable, isFile, SCRIPT_ENDING } from './program-files.js';

/** The process whose subcommands are separate programs. */
export interface Parent {
  readonly script: string;
  /** Where its own capture goes. */
  readonly folder: string;
  readonly environment: Environment;
}

/** Reads subcommands that are separate programs, and remembers the files that they loaded. */
export interface ExecutableReader {
  readonly read: (child: ChildView) => Catalog | undefined;
  readonly files: readonly string[];
}

const ENDINGS = ['', '.js', '.ts', '.tsx', '.mjs', '.cjs'];
const SECONDS_EACH = 20;
// A script with no parser would ignore `--help` and do its work.
const USES_A_PARSER = /["'][^"'\s]*\b(commander|yargs)\b[^"'\s]*["']|\.parse(Async)?\(\s*(process\.argv\s*)?\)/;

/** Each subcommand is probed in a process of its own, which inherits the preloads. */
export function createExecutableReader(parent: Parent): ExecutableReader {
  const files: string[] = [];
  const read = (child: ChildView): Catalog | undefined => {
    const file = locate(parent.script, child);
    if (!file) return undefined;
    files.push(file);
    if (!isNodeProgramWithParser(file)) return undefined;
    const capture = probe(file, parent);
    files.push(...(capture?.files ?? []));
    return capture?.catalog;
  };
  return { read, files };
}

// As commander looks: beside the script, under the program's name or the script's, and then on PATH.
function locate(script: string, { name, executable }: ChildView): string | undefined {
  const home = resolve(dirname(isFile(script) ? realpathSync(script) : script), executable?.folder ?? '');
  const stems = [executable?.parentName, basename(script, extname(script))].filter(Boolean);
  const names = executable?.file ? [executable.file] : stems.map((stem) => `${stem}-${name}`);
  const local = names.flatMap((base) => ENDINGS.map((ending) => resolve(home, base + ending))).find(isFile);
  return local ?? findExecutable(names[0] ?? name);
}

function isNodeProgramWithParser(file: string): boolean {
  const source = readFileSync(file, 'latin1');
  return (SCRIPT_ENDING.test(file) || /^#!.*\bnode\b/.test(source)) && USES_A_PARSER.test(source);
}

function probe(file: string, parent: Parent): { catalog: Catalog; files: string[] } | undefined {
  const folder = mkdtempSync(join(parent.folder, 'subcommand-'));
  const { error, status, stderr } = spawnSync(process.execPath, [...process.execArgv, file, '--help'], {
    env: { ...parent.environment, VERBPORT_CAPTURE: folder },
    stdio: ['ignore', 'ignore', 'pipe'],
    encoding: 'utf8',
    timeout: SECONDS_EACH * 1000,
    killSignal: 'SIGKILL',
  });
  const capture = readdirSync(folder).find((name) => name.endsWith('.json'));
  if (capture) return JSON.parse(readFileSync(join(folder, capture), 'utf8'));
  // It answered `--help` with a parser of another kind.
  if (status === 0) return undefined;
  const cause = /^\w*Error\b.*/m.exec(stderr ?? '')?.[0] ?? `exit status ${status}`;
  throw new Error(
    `${basename(file)} ${error ? `did not reach its parser within ${SECONDS_EACH} s` : `ended before it parsed its arguments (${cause})`}`,
  );
}
