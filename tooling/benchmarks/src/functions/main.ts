// What a served function costs, through the built console and the official client over stdio.
import { cpus } from 'node:os';
import type { Client } from '@modelcontextprotocol/client';
import { printTable } from '@verbport/test-kit';
import { callTool } from '@verbport/test-kit/client';
import { timed } from '../peers/measure.js';
import { type SUBJECTS, serve } from './subjects.js';

const CALLS = 2000;
const STARTS = 15;
const UNCACHED_STARTS = 3;
const TARGETS = { callMs: 2, startRatio: 1.2 };

function percentile(samples: readonly number[], share: number): number {
  return samples.toSorted((a, b) => a - b)[Math.floor(samples.length * share)] as number;
}

async function add(client: Client, a: number): Promise<void> {
  const { text } = await callTool(client, 'execute', { command: 'add', arguments: { a, b: 1 } });
  if (text !== String(a + 1)) throw new Error(`add(${a}, 1) gave: ${text}`);
}

/** A start lasts until the first answer that needs the catalog. */
async function measureStart(subject: keyof typeof SUBJECTS): Promise<{ start: number; firstCall: number }> {
  const began = performance.now();
  const client = await serve(subject);
  const { total } = await callTool(client, 'search', { query: 'add' });
  const start = performance.now() - began;
  if (!total) throw new Error(`The ${subject} has no verbs.`);
  const firstCall = subject === 'module' ? await timed(() => add(client, 0)) : Number.NaN;
  await client.close();
  return { start, firstCall };
}

async function measureCalls(): Promise<{ calls: number[]; pings: number[] }> {
  const client = await serve('module');
  await add(client, 0);
  const [calls, pings]: [number[], number[]] = [[], []];
  for (let count = 0; count < CALLS; count++) {
    calls.push(await timed(() => add(client, count)));
    pings.push(await timed(() => client.ping()));
  }
  await client.close();
  return { calls, pings };
}

function row(label: string, samples: readonly number[], unit: string, target?: number): string[] {
  const median = percentile(samples, 0.5);
  const show = (value: number): string => `${value.toFixed(median < 10 ? 2 : 0)}${unit}`;
  const verdict = target === undefined ? '' : `${target}${unit}: ${median <= target ? 'met' : 'missed'}`;
  return [label, show(median), show(percentile(samples, 0.95)), String(samples.length), verdict];
}

const uncached: number[] = [];
for (let count = 0; count < UNCACHED_STARTS; count++) uncached.push((await measureStart('uncached')).start);
await measureStart('program');

const rounds: { module: number; firstCall: number; program: number }[] = [];
for (let count = 0; count < STARTS; count++) {
  const { start, firstCall } = await measureStart('module');
  rounds.push({ module: start, firstCall, program: (await measureStart('program')).start });
}
const column = (key: keyof (typeof rounds)[number]): number[] => rounds.map((round) => round[key]);
const ratios = rounds.map(({ module, program }) => module / program);
const { calls, pings } = await measureCalls();

console.log(`Node ${process.version}, ${cpus().length} x ${cpus()[0]?.model}\n`);
printTable(
  ['Measure', 'Median', '95th percentile', 'Samples', 'Target'],
  [
    row('Call of a trivial function', calls, ' ms', TARGETS.callMs),
    row('MCP ping, for scale', pings, ' ms'),
    row('Cached start of a TypeScript module', column('module'), ' ms'),
    row('Cached start of a commander program', column('program'), ' ms'),
    row('Module against program, start by start', ratios, 'x', TARGETS.startRatio),
    row('First call after a cached start', column('firstCall'), ' ms'),
    row('Uncached start of the module', uncached, ' ms'),
  ],
);
