import { spawn } from 'node:child_process';
import { once } from 'node:events';

/** One line of the result. */
export interface Row {
  readonly measure: string;
  readonly result: string;
  readonly target?: string;
  /** Absent where the row is only for comparison. */
  readonly isMet?: boolean;
}

/** Figures that can be drawn side by side. Shorter is better. */
export interface Panel {
  readonly title: string;
  readonly bars: readonly { readonly label: string; readonly value: number; readonly isOurs: boolean }[];
}

/** What one part of the benchmark found. */
export interface Findings {
  readonly rows: readonly Row[];
  readonly panels?: readonly Panel[];
}

/** The middle value. */
export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return ((sorted[(sorted.length - 1) >> 1] ?? Number.NaN) + (sorted[sorted.length >> 1] ?? Number.NaN)) / 2;
}

/** The median of round-by-round ratios, which a slow spell of the machine hardly moves. */
export function medianRatio(values: readonly number[], bases: readonly number[]): number {
  return median(values.map((value, round) => value / (bases[round] ?? Number.NaN)));
}

/** Runs each contender once in each round, and each round in a different order. */
export async function interleave<Name extends string, Sample>(
  rounds: number,
  contenders: Record<Name, () => Promise<Sample>>,
): Promise<Record<Name, Sample[]>> {
  const names = Object.keys(contenders) as Name[];
  const samples = Object.fromEntries(names.map((name) => [name, [] as Sample[]])) as Record<Name, Sample[]>;
  for (let round = 0; round < rounds; round++) {
    const first = round % names.length;
    for (const name of [...names.slice(first), ...names.slice(0, first)]) samples[name].push(await contenders[name]());
  }
  return samples;
}

/** How many milliseconds this takes. */
export async function timed(work: () => Promise<unknown>): Promise<number> {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

/** Starts a program with no shell, and reads its output to the end. It throws if the program fails. */
export async function runDirectly(
  [executable = '', ...args]: readonly string[],
  { cwd, env }: { readonly cwd: string; readonly env: Record<string, string> },
): Promise<void> {
  const child = spawn(executable, args, { cwd, env, stdio: ['ignore', 'pipe', 'pipe'] });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => (output += chunk));
  const [status] = await once(child, 'close');
  if (status !== 0) throw new Error(`${executable} ${args.join(' ')} failed:\n${output}`);
}

/** A number as the tables show it. */
export function show(value: number, digits = 0): string {
  return value.toLocaleString('en-US', { minimumFractionDigits: digits, maximumFractionDigits: digits });
}
