// Huge output and thousands of mixed calls, through the built console. It exits 1 if a limit is broken.
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { callTool } from '@verbport/test-kit/client';
import { follow, makeCalls } from './calls.js';
import { type Reading, startServer } from './server.js';

const MAX_RSS = 150e6;
const MAX_LIVE_GROWTH = 3e6;
/** The files of the 64 jobs that are kept, and their folder. */
const MAX_FILES = 65;
/** The pipes that may be kept for reuse, beyond the first batch. */
const SPARE_DESCRIPTORS = 8;
const ROUNDS = 5;
const FLOODS = {
  'Log lines': 'shell lines',
  'Log lines from Node': 'node lines',
  'Coloured, not ASCII': 'shell colours',
  'One line': 'shell unbroken',
};

const { values } = parseArgs({
  options: {
    megabytes: { type: 'string', default: '500' },
    calls: { type: 'string', default: '5000' },
    'at-once': { type: 'string', default: '32' },
  },
});

function row(...cells: readonly (string | number)[]): void {
  console.log(`| ${cells.join(' | ')} |`);
}

function heading(title: string, ...columns: readonly string[]): void {
  console.log(`\n${title}\n`);
  row(...columns);
  console.log(`|${'---|'.repeat(columns.length)}`);
}

function megabytes(bytes: number): string {
  return `${(bytes / 1e6).toFixed(1)} MB`;
}

function secondsSince(start: number): string {
  return `${((performance.now() - start) / 1000).toFixed(1)} s`;
}

function check(holds: boolean, claim: string): void {
  if (holds) return;
  console.error(`Not true: ${claim}.`);
  process.exitCode = 1;
}

async function measureFlood(name: string, command: string): Promise<void> {
  const server = await startServer(45);
  const began = performance.now();
  const answer = await follow(server.client, { command, arguments: { word: values.megabytes } });
  const ran = secondsSince(began);
  const searchBegan = performance.now();
  const found = await callTool(server.client, 'job', { id: answer.job, action: 'read', grep: 'middle' });
  const searched = secondsSince(searchBegan);
  const { peak } = await server.read();
  row(name, ran, searched, megabytes(peak));
  check(answer.status === 'ok' && answer.text.includes(' end\n'), `${name}: the result has the tail`);
  check(found.text.includes(' middle '), `${name}: the search finds the middle`);
  check(peak < MAX_RSS, `${name}: the server stays under ${megabytes(MAX_RSS)}`);
  check((await server.stop()) === 0, `${name}: nothing is left at exit`);
}

async function measureCalls(calls: number, atOnce: number): Promise<void> {
  const server = await startServer(0.5);
  const readings: Reading[] = [];
  const began = performance.now();
  for (let round = 1; round <= ROUNDS; round++) {
    const [from = 0, to = 0] = [round - 1, round].map((part) => Math.round((calls * part) / ROUNDS));
    const wrong = await makeCalls(server.client, from, to, atOnce);
    // A client does not wait for the call that it cancels to end.
    await sleep(1000);
    const reading = await server.read();
    const { live, rss, descriptors, processes, files } = reading;
    row(
      to,
      secondsSince(began),
      wrong.length,
      server.repeatedAnswers(),
      megabytes(live),
      megabytes(rss),
      descriptors,
      processes,
      files,
    );
    check(wrong.length === 0, `every answer is right (${[...new Set(wrong)].join(', ')})`);
    check(processes === 1, 'the watchdog is the only process between calls');
    check(files <= MAX_FILES, 'only the jobs that are kept have files');
    readings.push(reading);
  }
  const growth = (key: keyof Reading): number => (readings.at(-1)?.[key] ?? 0) - (readings[0]?.[key] ?? 0);
  check(server.repeatedAnswers() === 0, 'no call is answered twice');
  check(growth('live') < MAX_LIVE_GROWTH, 'memory does not grow');
  check(growth('descriptors') <= SPARE_DESCRIPTORS, 'descriptors do not grow');
  check((await server.stop()) === 0, 'nothing is left at exit');
}

if (Number(values.megabytes) > 0) {
  heading(`${values.megabytes} MB of output in one call`, 'Output', 'Call', 'Search of all of it', 'Peak RSS');
  for (const [name, command] of Object.entries(FLOODS)) await measureFlood(name, command);
}
if (Number(values.calls) > 0) {
  const columns = [
    'Calls',
    'Time',
    'Wrong',
    'Answered twice',
    'Live memory',
    'RSS',
    'Descriptors',
    'Children',
    'Files',
  ];
  heading(`Mixed calls, ${values['at-once']} at once`, ...columns);
  await measureCalls(Number(values.calls), Number(values['at-once']));
}
