import type { Layout } from './layout/layout.js';

/** What to start, so that a command runs in a sandbox. */
export interface WrappedCommand {
  readonly argv: readonly [string, ...string[]];
  /** To set on top of the command's own environment. */
  readonly env: Readonly<Record<string, string>>;
  /** The contents of descriptors that it must inherit, in order, from `firstDescriptor` on. */
  readonly inputs: readonly Uint8Array[];
}

/** A command, with the program's absolute path first. */
export interface Command {
  readonly argv: readonly string[];
  readonly cwd: string;
  /** The lowest descriptor that the command does not use itself. 3 by default. */
  readonly firstDescriptor?: number;
}

/** Runs one of the sandbox's own short checks to its end. The package starts no process itself. */
export type RunCheck = (
  command: WrappedCommand,
) => Promise<{ readonly ok: boolean; readonly stdout: string; readonly stderr: string }>;

/** A program that can enforce a layout. */
export interface Enforcer {
  readonly name: 'bubblewrap' | 'sandbox-exec';
  readonly executable: string;
  /** A temporary folder that a command can write to in any profile. */
  readonly scratch: string;
  readonly wrap: (layout: Layout, command: Command) => WrappedCommand;
}

/** An enforcer that has passed the self-test. */
export interface Backend extends Enforcer {
  readonly run: RunCheck;
  /** Why it cannot lay an overlay over a folder, if it cannot. Without one, a folder is plainly read-only. */
  readonly lacksOverlay?: string;
}

/** Why there is no sandbox, and what mends that. */
export interface NoBackend {
  readonly problem: string;
}

/** Whether a layout can be set up at all. */
export async function canSetUp(backend: Backend, layout: Layout): Promise<boolean> {
  return (await backend.run(backend.wrap(layout, { argv: ['/bin/sh', '-c', ':'], cwd: '/' }))).ok;
}
