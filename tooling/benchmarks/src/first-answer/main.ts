// The time to a first answer from git with no cache. Give another build's `verbport.js` to compare with it.
import { execFileSync } from 'node:child_process';
import { resolve } from 'node:path';
import { bareEnv, CONSOLE, printTable, scratchFolder } from '@verbport/test-kit';
import { interleave, median, medianRatio, runDirectly, show, timed } from '../peers/measure.js';

const ROUNDS = 5;
const MOST_RATIO = 0.5;

const [other] = process.argv.slice(2);
const times = await interleave(ROUNDS, {
  ours: () => firstAnswer(CONSOLE),
  other: async () => (other === undefined ? Number.NaN : firstAnswer(resolve(other))),
});
const rows = [['This build', `${show(median(times.ours) / 1000, 1)} s`]];
if (other !== undefined) {
  const ratio = medianRatio(times.ours, times.other);
  rows.push(['The other build', `${show(median(times.other) / 1000, 1)} s`], ['Ratio', show(ratio, 2)]);
  if (!(ratio <= MOST_RATIO)) process.exitCode = 1;
}
printTable(['`verbport call git status -- git`', `Median of ${ROUNDS}`], rows);

// Each round has a new home, and so no cache.
function firstAnswer(verbport: string): Promise<number> {
  const place = { cwd: scratchFolder(), env: bareEnv() };
  execFileSync('git', ['init', '--quiet'], place);
  return timed(() => runDirectly([process.execPath, verbport, 'call', 'git', 'status', '--', 'git'], place));
}
