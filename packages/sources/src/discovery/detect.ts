import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { isSetupError, type Run, setupError } from '@verbport/schema-core';
import type { FreshCatalog } from '../cache/slot.js';
import type { ProgramPlan } from '../open-program.js';
import { reusingFirstAnswer } from './first-answer.js';
import { scriptNeighbours } from './script-neighbours.js';

const HELP_SECONDS = 20;
const THROWN_ERROR = /^\w*Error\b.*/m;

/** What reading a program needs. */
export interface ProgramProbe {
  readonly executable: string;
  readonly run: Run;
  readonly signal: AbortSignal;
}

/** Reads a program with the adapter that it names, or else with the first that knows it. Help comes last. */
export async function detect(plan: ProgramPlan, probe: ProgramProbe): Promise<FreshCatalog> {
  plan.onProgress?.(`Reading the commands of ${plan.name}…`);
  const guarded = { ...probe, run: reusingFirstAnswer(probe.run) };
  const captured = plan.adapter === 'help' ? undefined : await capture(plan, guarded);
  if (captured) return captured;
  if (plan.adapter === undefined || plan.adapter === 'help') return readHelp(plan, guarded);
  throw await explainMismatch(plan, guarded);
}

// The program may be started only once, so its first start carries every preload, and all write to one folder.
async function capture(
  plan: ProgramPlan,
  { executable, run, signal }: ProgramProbe,
): Promise<FreshCatalog | undefined> {
  const { name, adapter, command, cwd, env } = plan;
  const { captureFramework, nodeOptionsFor } = await import('./capture-framework.js');
  const folder = await mkdtemp(join(tmpdir(), 'verbport-capture-'));
  const shared = { name, run, folder, nodeOptions: env?.NODE_OPTIONS };
  try {
    if (adapter === undefined || adapter === 'oclif') {
      const { readOclif } = await import('./oclif/read-oclif.js');
      const start = { executable, args: command.slice(1), cwd, isDeclared: adapter === 'oclif' };
      const found = await readOclif({ ...shared, ...start, ...(!adapter && { nodeOptions: nodeOptionsFor(shared) }) });
      if (found) return { adapter: 'oclif', ...found };
    }
    const isCaptured = adapter === undefined || adapter === 'commander' || adapter === 'yargs';
    return isCaptured ? await captureFramework({ ...shared, adapter, signal }) : undefined;
  } finally {
    await rm(folder, { recursive: true, force: true, maxRetries: 3 });
  }
}

async function explainMismatch({ name, adapter }: ProgramPlan, { run }: ProgramProbe): Promise<Error> {
  const { outcome, stderr } = await run(['--help'], { timeoutSeconds: HELP_SECONDS });
  const crash = outcome.status === 'ok' ? undefined : THROWN_ERROR.exec(stderr)?.[0];
  if (crash) return setupError('unreadable_program', `"${name}" fails as it starts: ${crash}`);
  return setupError(
    'unknown_framework',
    `"${name}" was to be read with the ${adapter} adapter, but no ${adapter} commands were found in it. ` +
      'Leave "adapter" out to have it detected, or use "--adapter help".',
  );
}

async function readHelp(plan: ProgramPlan, { executable, run, signal }: ProgramProbe): Promise<FreshCatalog> {
  const { name, env, command, cwd } = plan;
  const { fromHelp } = await import('@verbport/adapters-help');
  const onProgress = (done: number, found: number): void =>
    plan.onProgress?.(`Reading the help of ${name}: ${done} of ${found} commands`);
  try {
    return {
      adapter: 'help',
      catalog: await fromHelp(run, {
        name,
        command: [executable, ...command.slice(1)],
        onProgress,
        signal,
        env: { ...process.env, ...env },
      }),
      files: scriptNeighbours(command, cwd),
    };
  } catch (error) {
    if (!isSetupError(error) || error.code !== 'no_help') throw error;
    // A program that crashes as it loads ends here too, whatever it is written with.
    const advice = `To see all that it says, run "${command.join(' ')} --help" in ${cwd}.`;
    throw setupError(error.code, `${error.message}\n${advice}`);
  }
}
