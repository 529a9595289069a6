import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { oclifPreloadUrl } from '@verbport/adapters-oclif/preload-path';
import { type Catalog, type Run, setupError } from '@verbport/schema-core';
import { mayBeOclif } from './recognise.js';

/** What to read, and how to run it. */
export interface OclifOptions {
  readonly name: string;
  /** The absolute path of the command's first word. */
  readonly executable: string;
  /** The command's other words, such as a script. */
  readonly args?: readonly string[];
  readonly cwd: string;
  readonly run: Run;
  /** A scratch folder for the preloads to write in. */
  readonly folder: string;
  /** The operator said that it is an oclif program, so it is started even if its files do not show that. */
  readonly isDeclared?: boolean;
  /** The source's own `NODE_OPTIONS`, if it sets any. */
  readonly nodeOptions?: string;
}

/** A program's catalog, and the files that it came from. */
interface OclifCapture {
  readonly catalog: Catalog;
  readonly files: string[];
}

const TIMEOUT_SECONDS = 60;

/**
 * Reads an oclif program and its plugins. The reading happens in the program's own process, in place of the program,
 * so it sees the same Node, environment and installed plugins as a call. Gives `undefined` for any other program.
 */
export async function readOclif(options: OclifOptions): Promise<OclifCapture | undefined> {
  const {
    name,
    executable,
    args = [],
    cwd,
    run,
    folder,
    isDeclared,
    nodeOptions = process.env.NODE_OPTIONS ?? '',
  } = options;
  if (!isDeclared && !mayBeOclif(executable, args, cwd)) return undefined;
  const env = { VERBPORT_CAPTURE: folder, NODE_OPTIONS: `${nodeOptions} --import=${oclifPreloadUrl()}`.trim() };
  await run(['--help'], { env, timeoutSeconds: TIMEOUT_SECONDS });
  const file = (await readdir(folder)).find((each) => /^oclif-\d+\.json$/.test(each));
  if (!file) return undefined;
  const capture: OclifCapture | { error: string } = JSON.parse(await readFile(join(folder, file), 'utf8'));
  if ('error' in capture) throw unreadable(name, capture.error);
  const { catalog, files } = capture;
  return catalog.verbs.length + catalog.gaps.length > 0 ? { catalog: { ...catalog, name }, files } : undefined;
}

function unreadable(name: string, reason: string): Error {
  return setupError(
    'unreadable_program',
    `"${name}" is an oclif program, but its configuration did not load: ${reason}\n` +
      'Check that it starts in a terminal, or have its help read with "--adapter help".',
  );
}
