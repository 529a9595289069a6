// Joins `@verbport/sandbox` to the one place where a process starts. It is an entry of its own, loaded on first use.
import { accessSync, constants } from 'node:fs';
import {
  type Access,
  type Backend,
  type Confinement,
  createSandbox,
  findBackend,
  type NoBackend,
  type RunCheck,
  type Sandbox,
  type WrappedCommand,
} from '@verbport/sandbox';
import { type Launch, type LaunchWrap, type SandboxSettings, setupError } from '@verbport/schema-core';
import { createRun } from '../create-run.js';

export type { CommandAccess, Confinement, Denial, Rehearsal, SweptPath } from '@verbport/sandbox';
export { findDenial } from '@verbport/sandbox';

/** Above those that spares and function hosts use. */
const FIRST_DESCRIPTOR = 9;

/** What to sandbox. */
export interface SandboxOptions extends Pick<Access, 'folders' | 'protect'> {
  /** The source's name, for messages. */
  readonly name: string;
  readonly settings: SandboxSettings;
  /** The variables that it has besides this process's. */
  readonly env?: Access['env'];
}

/** A source's sandbox, and what enforces it. */
export interface OpenSandbox extends Sandbox {
  readonly backend: Backend;
}

let found: Promise<Backend | NoBackend> | undefined;

/** This machine's back end, or why there is none. The self-test runs once for each process. */
export function thisBackend(): Promise<Backend | NoBackend> {
  found ??= findBackend({ run: runCheck, path: process.env.PATH });
  return found;
}

/** Opens a source's sandbox. Where none works it gives the cause if that is `optional`, and otherwise throws a `SetupError`. */
export async function openSandbox(options: SandboxOptions): Promise<OpenSandbox | NoBackend> {
  const { name, folders, protect, settings } = options;
  const backend = await thisBackend();
  if ('problem' in backend) {
    if (settings.optional) return backend;
    throw setupError('no_sandbox', `"${name}" is to run in a sandbox, and none works here: ${backend.problem}`);
  }
  const { write, read, hide } = settings;
  const env = { ...process.env, ...options.env };
  return { ...(await createSandbox(backend, { folders, protect, write, read, hide, env })), backend };
}

/** The wrap that starts a process in a confinement. */
export function wrapOf({ key, wrap, hasSupervisor }: Confinement): LaunchWrap {
  function apply(launch: Launch): Launch {
    const { executable, args, cwd } = launch;
    // The sandbox's own program would start, and its failure would then look like the call's.
    accessSync(executable, constants.X_OK);
    const command = wrap({ argv: [executable, ...args], cwd, firstDescriptor: FIRST_DESCRIPTOR });
    return launchOf(command, launch, FIRST_DESCRIPTOR);
  }
  return { key, hasSupervisor, apply };
}

function launchOf(
  { argv: [executable, ...args], env, inputs }: WrappedCommand,
  base: Pick<Launch, 'cwd' | 'env'>,
  first: number,
): Launch {
  const descriptors = Object.fromEntries(inputs.map((bytes, index) => [first + index, bytes]));
  return { ...base, executable, args, env: { ...base.env, ...env }, descriptors };
}

const runCheck: RunCheck = async (command) => {
  const { outcome, stdout, stderr } = await createRun({
    command: command.argv,
    launch: launchOf(command, { cwd: '/', env: {} }, 3),
  })([]);
  return { ok: outcome.status === 'ok', stdout, stderr: stderr || (outcome.status === 'ok' ? '' : outcome.message) };
};
