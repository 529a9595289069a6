// Reads real programs from their help, and compares each catalog with an independent source. Names narrow the run.
import { execFile } from 'node:child_process';
import { fromHelp } from '@verbport/adapters-help';
import { messageOf } from '@verbport/schema-core';
import { changesBetween, contentsOf } from './folder-contents.js';
import { keptTruth } from './kept-truth.js';
import { measureOverhead } from './overhead.js';
import { PROGRAMS, type Program } from './programs.js';
import { makeCalls } from './real-call.js';
import { fractionOf, type Score, type Share, score } from './score.js';
import { type Workplace, workplaceOf } from './workplace.js';

const TARGETS = { commands: 0.98, options: 0.95, overhead: 1.3 };
const TIMED = 'gh';

const names = process.argv.slice(2);
const chosen = PROGRAMS.filter(({ name }) => names.length === 0 || names.includes(name));
if (chosen.length < names.length) throw new Error(`Choose among: ${PROGRAMS.map(({ name }) => name).join(', ')}.`);
const scores: Score[] = [];
const missing: string[] = [];
const notes: string[] = [];

console.log(
  '| Program | Family | Commands | Long options | Invented | Folder | Awkward call |\n|---|---|---|---|---|---|---|',
);
for (const program of chosen) {
  const place = workplaceOf(program);
  try {
    if (place) await check(program, place);
    else missing.push(program.from);
  } catch (error) {
    // Another build of a program may lack what its catalog is compared with, such as its manual.
    note(`${program.name}, not checked`, [messageOf(error)]);
    missing.push(program.from);
  }
}
const all = {
  commands: sum(scores.map(({ commands }) => commands)),
  options: sum(scores.map(({ options }) => options)),
};
const invented = scores.flatMap((each) => each.invented).length;
console.log(`| All | | ${cell(all.commands)} | ${cell(all.options)} | ${invented} | | |\n\n${notes.join('\n')}`);
if (fractionOf(all.commands) < TARGETS.commands || fractionOf(all.options) < TARGETS.options || invented > 0)
  process.exitCode = 1;
if (missing.length > 0) {
  console.log(
    `\nSome programs are missing, or are builds that cannot be checked. Install them, and put DIR/bin first on PATH:`,
  );
  console.log(`  micromamba create -y -p DIR -c conda-forge ${missing.join(' ')}`);
  process.exitCode = 1;
}

async function check(program: Program, place: Workplace): Promise<void> {
  const { name, family } = program;
  const before = contentsOf(place.cwd);
  const catalog = await fromHelp(place.run, { name, command: [place.executable] });
  const changed = changesBetween(before, contentsOf(place.cwd));
  const result = score(catalog, await keptTruth(program, place));
  const fault = await makeCalls(program, place);
  scores.push(result);
  const cells = [
    `${name} ${await versionOf(place)}`,
    family,
    cell(result.commands),
    cell(result.options),
    result.invented.length,
    changed.length > 0 ? 'changed' : 'same',
  ];
  console.log(`| ${cells.join(' | ')} | ${fault ? 'failed' : 'arrived'} |`);
  note(`${name}, commands missed`, result.commands.missed);
  note(`${name}, options missed`, result.options.missed);
  note(`${name}, invented`, result.invented);
  note(`${name}, call`, fault ? [fault] : []);
  note(`${name}, changed by reading it`, changed);
  if (fault || changed.length > 0) process.exitCode = 1;
  if (name === TIMED) await time(name, place);
}

async function time(name: string, { run, executable, cwd, env }: Workplace): Promise<void> {
  const start = (args: readonly string[]): Promise<void> =>
    new Promise((resolve) => execFile(executable, args, { cwd, env }, () => resolve()));
  const { calls, discoverySeconds, bareSeconds } = await measureOverhead(run, start, name);
  const ratio = discoverySeconds / bareSeconds;
  notes.push(
    `- ${name}, first discovery: ${discoverySeconds.toFixed(1)} s. Its ${calls} help calls, two at a time: ${bareSeconds.toFixed(1)} s. Ratio: ${ratio.toFixed(2)}.`,
  );
  if (ratio > TARGETS.overhead) process.exitCode = 1;
}

async function versionOf({ run }: Workplace): Promise<string> {
  const plain = await run(['--version']);
  const { stdout } = plain.outcome.status === 'ok' ? plain : await run(['version', '--client']);
  return /\d+(\.\d+)+/.exec(stdout)?.[0] ?? '';
}

function note(label: string, items: readonly string[]): void {
  const more = items.length > 40 ? `, and ${items.length - 40} more` : '';
  if (items.length > 0) notes.push(`- ${label}: ${items.slice(0, 40).join(', ')}${more}`);
}

function sum(shares: readonly Share[]): Share {
  return {
    total: shares.reduce((count, { total }) => count + total, 0),
    missed: shares.flatMap(({ missed }) => missed),
  };
}

function cell(share: Share): string {
  return `${share.total - share.missed.length} of ${share.total} (${(fractionOf(share) * 100).toFixed(1)}%)`;
}
