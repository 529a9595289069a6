// Whole jobs through bash and through `verbport serve --guard`. It needs git, npm, sqlite3 and jq.
// `--only TEXT` picks jobs by their titles, and `--show` prints what each side answered.
import { parseArgs } from 'node:util';
import { printTable } from '@verbport/test-kit';
import { median } from '../peers/measure.js';
import { type Comparison, compare } from './compare.js';
import { EVERYDAY_JOBS } from './everyday-jobs.js';
import { MISTAKES } from './mistakes.js';

const { values } = parseArgs({
  options: { rounds: { type: 'string', default: '5' }, only: { type: 'string' }, show: { type: 'boolean' } },
});
const isWanted = ({ title }: { title: string }): boolean => title.includes(values.only ?? '');

const costs: string[][] = [];
for (const job of EVERYDAY_JOBS.filter(isWanted)) {
  const first = await compare(job);
  const rounds = [first];
  while (rounds.length < Number(values.rounds)) rounds.push(await compare(job));
  const differences = new Set(rounds.flatMap((round) => round.differences));
  for (const difference of differences) console.error(`${job.title}: ${difference}\n`);
  if (differences.size > 0) process.exitCode = 1;
  const { shell, guarded } = first;
  if (values.show)
    console.error(shell.replies.map(({ text }, at) => `${text}\n--- and:\n${guarded.replies[at]?.text}\n`).join('\n'));
  const time = (side: 'shell' | 'guarded'): number =>
    Math.round(median(rounds.map((round: Comparison) => round[side].milliseconds)));
  costs.push([
    job.title,
    `${shell.calls} / ${guarded.calls}`,
    `${shell.tokens} / ${guarded.tokens} (${(guarded.tokens / shell.tokens).toFixed(2)}x)`,
    `${time('shell')} / ${time('guarded')}`,
    differences.size === 0 ? 'yes' : '**no**',
  ]);
}
printTable(['Job (bash / Verbport)', 'Calls', 'Tokens of output', 'Milliseconds', 'Same result'], costs);

const losses: string[][] = [];
for (const mistake of MISTAKES.filter(isWanted)) {
  const { shell, guarded } = await compare(mistake);
  const lost = [shell, guarded].map(({ state, replies }) =>
    mistake.lost(state, replies.map(({ text }) => text).join()),
  );
  losses.push([mistake.title, ...lost.map((loss) => loss ?? 'Nothing')]);
}
printTable(['Mistake', 'bash lost', 'Verbport lost'], losses);
