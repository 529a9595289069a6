import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { fromFigSpec } from '@verbport/adapters-spec';
import type { Verb } from '@verbport/schema-core';
import { bareEnv, installPackages, scratchFolder } from '@verbport/test-kit';

const ROUNDS = 3;

/** One ranker's costs, as medians over the rounds. Times are milliseconds of CPU, on all threads. */
export interface Speed {
  readonly ranker: string;
  /** Building the index and answering once. */
  readonly first: number;
  readonly median: number;
  readonly slowTenth: number;
  readonly megabytes: number;
}

type Run = Pick<Speed, 'first' | 'megabytes'> & { readonly later: number[] };

/** Every verb of `aws`, from its Fig spec. */
export async function readLargeProgram(): Promise<readonly Verb[]> {
  const specs = join(installPackages(['@withfig/autocomplete@2.692.3']), 'node_modules/@withfig/autocomplete/build');
  const loadSpec = async (name: string): Promise<unknown> =>
    (await import(pathToFileURL(join(specs, `${name}.js`)).href)).default;
  return (await fromFigSpec(await loadSpec('aws'), { loadSpec })).verbs;
}

/** Times each ranker on these verbs, taking turns. */
export function measureSpeed(verbs: readonly Verb[], rankers: readonly string[]): Speed[] {
  const file = join(scratchFolder({ 'verbs.json': JSON.stringify(verbs) }), 'verbs.json');
  const rounds = Array.from({ length: ROUNDS }, () => rankers.map((ranker) => timedRun(ranker, file)));
  return rankers.map((ranker, index) => {
    const runs = rounds.flatMap((round) => round[index] ?? []);
    const medianOf = (pick: (run: Run) => number): number => quantile(runs.map(pick), 0.5);
    return {
      ranker,
      first: medianOf(({ first }) => first),
      median: medianOf(({ later }) => quantile(later, 0.5)),
      slowTenth: medianOf(({ later }) => quantile(later, 0.9)),
      megabytes: medianOf(({ megabytes }) => megabytes),
    };
  });
}

function timedRun(ranker: string, file: string): Run {
  const script = fileURLToPath(new URL('timed-run.ts', import.meta.url));
  const args = ['--expose-gc', ...process.execArgv, script, ranker, file];
  return JSON.parse(execFileSync(process.execPath, args, { encoding: 'utf8', env: bareEnv() }));
}

function quantile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length * share)] ?? Number.NaN;
}
