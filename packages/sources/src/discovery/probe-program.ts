import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { type Run, setupError } from '@verbport/schema-core';
import type { FreshCatalog } from '../cache/slot.js';
import type { ProgramPlan } from '../open-program.js';
import { detect } from './detect.js';
import { probeRun } from './probe-run.js';

/** Reads a program by starting it. */
export async function probeProgram(plan: ProgramPlan): Promise<FreshCatalog> {
  const { command, cwd, signal = new AbortController().signal } = plan;
  const start = await probeRun(plan);
  const run: Run = (args, options = {}) =>
    start(args, { ...options, signal: options.signal ? AbortSignal.any([options.signal, signal]) : signal });
  return detect(plan, { executable: plan.launch.executable, run, signal }).catch((error: unknown) => {
    // The launcher was found, so a script that is not there shows only as a program with no commands.
    const script = command.slice(1).find((word) => /^[^-].*\.([cm]?[jt]s|py|rb|sh)$/.test(word));
    if (script === undefined || existsSync(resolve(cwd, script))) throw error;
    throw setupError(
      'missing_script',
      `Cannot read "${plan.name}": there is no ${resolve(cwd, script)}. Correct the command.`,
    );
  });
}
