// How many lines that people type are accepted as they stand, with no pack. Lines are only judged, never run.
import { spawnSync } from 'node:child_process';
import { basename, join } from 'node:path';
import { bareEnv, CONSOLE, printTable, scratchFolder, TOOLCHAIN_ENV } from '@verbport/test-kit';
import { type LinesByProgram, quoted, readSample } from './sample.js';

const TARGET = 0.92;
const MADE_UP = '--zq-made-up';
const OWN_SAMPLES = ['tuned.txt', 'held-out.txt'].map((name) => join(import.meta.dirname, name));

/** One row of `verbport check --json`. */
interface Verdict {
  readonly line: string;
  readonly decision: string;
  readonly message?: string;
  readonly steps: readonly { readonly verb: string; readonly argv: readonly string[] }[];
}

const args = process.argv.slice(2);
const files = args.filter((arg) => arg !== '--misses');
const cwd = scratchFolder();
const env = bareEnv({
  GH_TELEMETRY: 'false',
  CHECKPOINT_DISABLE: '1',
  ...TOOLCHAIN_ENV,
});
const rows = (files.length > 0 ? files : OWN_SAMPLES).map((file) => [basename(file), ...score(readSample(file))]);
printTable(['Sample', 'Programs', 'Lines accepted', 'Mean over programs', 'Made-up flag refused'], rows);

function score(sample: LinesByProgram): string[] {
  const results = [...sample].flatMap(([program, lines]) => {
    if (spawnSync('sh', ['-c', 'command -v "$0"', program]).status !== 0) {
      console.log(`${program}: not installed, so left out`);
      return [];
    }
    const verdicts = judge(program, lines);
    const accepted = verdicts.filter(isAccepted);
    const slipped = judge(program, accepted.flatMap(withMadeUpFlag)).filter(isAccepted);
    console.log(`${program}: ${accepted.length} of ${lines.length}`);
    const misses = args.includes('--misses') ? verdicts.filter((verdict) => !isAccepted(verdict)) : [];
    for (const { line, message } of misses) console.log(`  ${line}\n    ${message?.replaceAll('\n', ' ')}`);
    for (const { line } of slipped) console.log(`  accepted with a made-up flag: ${line}`);
    const tried = accepted.flatMap(withMadeUpFlag).length;
    return { all: lines.length, accepted: accepted.length, tried, refused: tried - slipped.length };
  });
  const sum = (of: (result: (typeof results)[number]) => number): number =>
    results.reduce((total, result) => total + of(result), 0);
  const mean = sum(({ all, accepted }) => accepted / all) / results.length;
  if (!(mean >= TARGET) || results.some(({ tried, refused }) => refused < tried)) process.exitCode = 1;
  return [
    String(results.length),
    `${sum(({ accepted }) => accepted)} of ${sum(({ all }) => all)}`,
    `${(mean * 100).toFixed(1)}%`,
    `${sum(({ refused }) => refused)} of ${sum(({ tried }) => tried)}`,
  ];
}

// A program that cannot be read gives no rows, and so scores nothing.
function judge(program: string, lines: readonly string[]): Verdict[] {
  const command = [CONSOLE, 'check', '--json', '--name', program, '--', program];
  const options = { cwd, env, input: lines.join('\n'), encoding: 'utf8' } as const;
  const { stdout } = spawnSync(process.execPath, command, options);
  return stdout.split('\n').flatMap((row) => (row === '' ? [] : JSON.parse(row)));
}

function isAccepted({ decision }: Verdict): boolean {
  return decision !== 'refuse';
}

// The flag goes right after the verb's name, where no other program can be meant. A request for help runs nothing.
function withMadeUpFlag({ steps: [step] }: Verdict): string[] {
  if (!step || step.argv.includes('--help')) return [];
  const [program = '', ...path] = step.verb.split(' ');
  const at = step.argv.indexOf(path.at(-1) ?? MADE_UP) + 1 || path.length;
  return [quoted([program, ...step.argv.toSpliced(at, 0, MADE_UP)])];
}
