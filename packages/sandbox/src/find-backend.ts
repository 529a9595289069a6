import { accessSync, constants } from 'node:fs';
import { delimiter, isAbsolute, join } from 'node:path';
import type { Backend, Enforcer, NoBackend, RunCheck } from './backend.js';
import { INSTALL_ADVICE, namespaceAdvice } from './bubblewrap/advice.js';
import { bubblewrap } from './bubblewrap/bubblewrap.js';
import { isKnownArchitecture } from './bubblewrap/seccomp.js';
import { orNothing, realPath } from './layout/paths.js';
import { seatbelt } from './seatbelt/seatbelt.js';
import { selfTest } from './self-test.js';

/** Options of `findBackend`. */
export interface BackendOptions {
  readonly run: RunCheck;
  /** Where to look for `bwrap`: the value of PATH. */
  readonly path: string | undefined;
  /** This machine's by default. */
  readonly platform?: NodeJS.Platform;
}

/** This machine's sandbox, once it has passed the self-test. Otherwise the cause, and what mends it. Never rejects. */
export async function findBackend({
  run,
  path = '',
  platform = process.platform,
}: BackendOptions): Promise<Backend | NoBackend> {
  if (platform === 'darwin') {
    const enforcer = seatbelt();
    const problem = await problemOf(
      enforcer,
      run,
      () => 'It cannot run inside another sandbox: start from a terminal.',
    );
    return problem ?? { ...enforcer, run, lacksOverlay: 'macOS has no overlay file system' };
  }
  if (platform !== 'linux') {
    return { problem: 'There is a sandbox only on Linux and macOS. On Windows, use WSL 2: `wsl --install`.' };
  }
  if (!isKnownArchitecture(process.arch)) {
    return { problem: `The sandbox needs an x86-64 or arm64 processor, and this is ${process.arch}.` };
  }
  const executable = findBwrap(path);
  if (executable === undefined) return { problem: `bubblewrap's \`bwrap\` is not on PATH. ${INSTALL_ADVICE}` };
  const enforcer = bubblewrap(executable, process.arch);
  const [problem, help] = await Promise.all([
    problemOf(enforcer, run, namespaceAdvice),
    run({ argv: [executable, '--help'], env: {}, inputs: [] }).catch(() => undefined),
  ]);
  const lacksOverlay = help?.stdout.includes('--tmp-overlay')
    ? undefined
    : `${executable} has no overlays, which came with bubblewrap 0.11`;
  return problem ?? { ...enforcer, run, lacksOverlay };
}

async function problemOf(enforcer: Enforcer, run: RunCheck, advice: () => string): Promise<NoBackend | undefined> {
  try {
    const fault = await selfTest(enforcer, run);
    return fault === undefined
      ? undefined
      : { problem: `${enforcer.executable} failed its self-test: ${fault}. ${advice()}` };
  } catch (error) {
    const needs = 'It needs a temporary folder that can be written, and the loopback interface.';
    return {
      problem: `The self-test of ${enforcer.executable} could not be set up (${(error as Error).message}). ${needs}`,
    };
  }
}

// npm puts a project's own programs on PATH, and a sandboxed command can write there.
function findBwrap(path: string): string | undefined {
  const found = path
    .split(delimiter)
    .filter((folder) => isAbsolute(folder) && !folder.includes('/node_modules/'))
    .map((folder) => join(folder, 'bwrap'))
    .find((file) => orNothing(() => accessSync(file, constants.X_OK) ?? true));
  return found && realPath(found);
}
