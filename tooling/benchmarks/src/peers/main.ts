// npm run bench -- peers [--search FOLDER] [--only PART,...] [--chart FILE]
import { writeFileSync } from 'node:fs';
import { availableParallelism, cpus, loadavg } from 'node:os';
import { parseArgs } from 'node:util';
import { measureRepeatedCalls, measureTrivialCall } from './calls.js';
import { drawChart } from './chart.js';
import { measureEmbedding } from './embedding.js';
import { type Findings, type Panel, show } from './measure.js';
import { measureSearchQuality, measureSearchTime } from './search.js';
import { measureStartUp } from './start-up.js';
import { createSubjects } from './subjects.js';
import { measureTokens } from './tokens.js';

const { values } = parseArgs({
  options: { search: { type: 'string' }, only: { type: 'string', multiple: true }, chart: { type: 'string' } },
});
const subjects = createSubjects();
const SKIPPED: Findings = { rows: [{ measure: 'Search quality', result: 'skipped: it needs `--search FOLDER`' }] };

const PARTS: Readonly<Record<string, () => Findings | Promise<Findings>>> = {
  quality: () => (values.search ? measureSearchQuality(values.search) : SKIPPED),
  tokens: () => measureTokens(subjects),
  start: () => measureStartUp(subjects),
  search: () => measureSearchTime(subjects),
  trivial: measureTrivialCall,
  repeated: measureRepeatedCalls,
  embedding: measureEmbedding,
};

const chosen = values.only?.flatMap((list) => list.split(',')) ?? Object.keys(PARTS);
const unknown = chosen.find((name) => !Object.hasOwn(PARTS, name));
if (unknown !== undefined) {
  console.error(`There is no part "${unknown}". --only takes: ${Object.keys(PARTS).join(', ')}.`);
  process.exit(2);
}

const machine = `${availableParallelism()} cores of ${cpus()[0]?.model.trim()}, load ${show(loadavg()[0] ?? 0, 1)}`;
console.log(`Node ${process.versions.node} on ${process.platform}, ${machine}.\n`);
console.log('| Measure | Result | Target | |\n|---|---|---|---|');
const panels: Panel[] = [];
for (const [name, measure] of Object.entries(PARTS)) {
  if (!chosen.includes(name)) continue;
  const findings = await measure();
  panels.push(...(findings.panels ?? []));
  for (const { measure, result, target = '', isMet } of findings.rows) {
    console.log(`| ${measure} | ${result} | ${target} | ${isMet === undefined ? '' : isMet ? 'met' : '**missed**'} |`);
  }
}
if (values.chart) writeFileSync(values.chart, drawChart(panels));
