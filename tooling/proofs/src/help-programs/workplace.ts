import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { createRun, locateProgram } from '@verbport/runner';
import { isSetupError } from '@verbport/schema-core';
import { bareEnv, installPackages, scratchFolder, TOOLCHAIN_ENV } from '@verbport/test-kit';
import { AWKWARD_FILE, type Program } from './programs.js';
import type { Subject } from './truth/truth.js';

/** A program with a folder and a home of its own. */
export interface Workplace extends Subject {
  readonly cwd: string;
  readonly env: Record<string, string>;
}

/** Sets a program up so that it touches nothing of the user's. Gives nothing if it is not installed. */
export function workplaceOf(program: Program): Workplace | undefined {
  const executable = find(program);
  if (executable === undefined) return undefined;
  const cwd = scratchFolder({ [AWKWARD_FILE]: 'text\n', ...program.files });
  const env = bareEnv({
    LC_ALL: 'C.UTF-8',
    GIT_AUTHOR_NAME: 'proof',
    GIT_COMMITTER_NAME: 'proof',
    EMAIL: 'proof@example.invalid',
    GH_NO_UPDATE_NOTIFIER: '1',
    GH_TELEMETRY: 'false',
    // Nothing listens here, so the client reaches no daemon.
    DOCKER_HOST: `unix://${cwd}/no.sock`,
    CARGO_NET_OFFLINE: 'true',
    ...TOOLCHAIN_ENV,
    PIP_DISABLE_PIP_VERSION_CHECK: '1',
    OCLIF_SKIP_NEW_VERSION_CHECK: 'true',
  });
  execFileSync('git', ['init', '--quiet'], { cwd, env });
  execFileSync('git', ['commit', '--quiet', '--allow-empty', '--message=first'], { cwd, env });
  const run = createRun({ command: [executable], cwd, env, inheritEnv: [] });
  const runOther = async (command: readonly string[]): Promise<string> => {
    const { outcome, stdout, stderr } = await createRun({ command, cwd, env, inheritEnv: [] })([], {
      timeoutSeconds: 120,
    });
    if (outcome.status !== 'ok') throw new Error(`${command.join(' ')} failed: ${stderr}`);
    return stdout;
  };
  return { executable, cwd, env, run, runOther };
}

function find({ name, from }: Program): string | undefined {
  if (from.startsWith('npm:')) return join(installPackages([from.slice('npm:'.length)]), 'node_modules/.bin', name);
  try {
    return locateProgram({ command: [name] });
  } catch (error) {
    if (isSetupError(error)) return undefined;
    throw error;
  }
}
