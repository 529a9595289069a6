import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { printTable } from '@verbport/test-kit';
import { type Accuracy, measureAccuracy } from './accuracy.js';
import { type Program, readPrograms } from './programs.js';
import { RANKERS } from './rankers.js';
import { measureSpeed, readLargeProgram } from './speed.js';

function shares(accuracy: Accuracy | undefined): string {
  return `${accuracy?.first.toFixed(3)} / ${accuracy?.topFive.toFixed(3)}`;
}

function printAccuracy(programs: readonly Program[]): void {
  const results = Object.values(RANKERS).map((ranker) => measureAccuracy(programs, ranker));
  const rows = programs.map(({ name, verbs, questions }, index) => [
    name,
    verbs.length,
    questions.length,
    ...results.map(({ each }) => shares(each[index])),
  ]);
  console.log('The right verb first / in the top five:\n');
  printTable(
    ['Program', 'Verbs', 'Queries', ...Object.keys(RANKERS)],
    [...rows, ['**Mean**', '', '', ...results.map(({ mean }) => `**${shares(mean)}**`)]],
  );
}

async function printSpeed(): Promise<void> {
  const verbs = await readLargeProgram();
  const parameters = verbs.reduce((sum, verb) => sum + verb.parameters.length, 0);
  console.log(`CPU time on aws (${verbs.length} verbs, ${parameters} parameters):\n`);
  printTable(
    ['Ranker', 'Index and first answer', 'Later answers, median', '90th percentile', 'Memory'],
    measureSpeed(verbs, Object.keys(RANKERS)).map(({ ranker, first, median, slowTenth, megabytes }) => [
      ranker,
      `${first.toFixed(0)} ms`,
      `${median.toFixed(1)} ms`,
      `${slowTenth.toFixed(1)} ms`,
      `${megabytes.toFixed(0)} MB`,
    ]),
  );
}

const [folder] = process.argv.slice(2);
if (folder === undefined) console.log('Accuracy is skipped: give the folder of the search data to measure it.\n');
else if (existsSync(join(folder, 'queries.jsonl'))) printAccuracy(readPrograms(folder));
else {
  console.error(`There is no queries.jsonl in ${folder}. search/programs.ts describes the folder.`);
  process.exit(2);
}
await printSpeed();
