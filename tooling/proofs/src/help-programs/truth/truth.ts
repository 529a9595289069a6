import type { Run } from '@verbport/schema-core';

/** What a program really has, from a source other than its help. */
export interface Truth {
  readonly commands: readonly TrueCommand[];
  /** Commands that exist but are not counted, such as hidden ones. Finding one is no invention. */
  readonly others?: readonly string[];
  /** Commands whose subcommands the source does not know. */
  readonly opaque?: readonly string[];
}

/** One command, and for each of its long options whether it needs a value. */
export interface TrueCommand {
  readonly path: readonly string[];
  readonly needsValue: Readonly<Record<string, boolean>>;
}

/** Asks an installed program for the truth about itself. */
export type TruthSource = (program: Subject) => Promise<Truth>;

/** An installed program. */
export interface Subject {
  readonly executable: string;
  readonly run: Run;
  /** Runs another program in the same folder and environment. */
  readonly runOther: (command: readonly string[]) => Promise<string>;
}

/** All that a run printed. */
export async function printed(run: Run, args: readonly string[], env?: Record<string, string>): Promise<string> {
  const { stdout, stderr } = await run(args, { timeoutSeconds: 60, ...(env && { env }) });
  return stdout + stderr;
}

/** Decides for each flag, one after another, whether it needs a value. */
export async function arities(
  flags: Iterable<string>,
  needsValue: (flag: string) => Promise<boolean>,
): Promise<Record<string, boolean>> {
  const found: Record<string, boolean> = {};
  for (const flag of new Set(flags)) if (flag !== '--help') found[flag] = await needsValue(flag);
  return found;
}
