// Started by speed.ts with a ranker's name and a file of verbs, so that each index is built in a new process.
import { readFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import type { Verb } from '@verbport/schema-core';
import { RANKERS, type Ranker } from './rankers.js';

const QUERIES = 60;

const [name = '', file = ''] = process.argv.slice(2);
const verbs: Verb[] = JSON.parse(readFileSync(file, 'utf8'));
const queries = verbs
  .filter((_, index) => index % Math.ceil(verbs.length / QUERIES) === 0)
  .map(({ summary }) => summary.split(' ', 8).join(' '));

function cpuMilliseconds(work: () => unknown): number {
  const start = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

// The collector's threads go on after `gc()` returns, and their time is not the ranker's.
async function settledMegabytes(): Promise<number> {
  globalThis.gc?.();
  await setTimeout(300);
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return (heapUsed + arrayBuffers) / 1e6;
}

const before = await settledMegabytes();
let search: ReturnType<Ranker> | undefined;
const first = cpuMilliseconds(() => {
  search = RANKERS[name]?.('aws', verbs);
  search?.('delete a bucket');
});
const megabytes = (await settledMegabytes()) - before;
const later = queries.map((query) => cpuMilliseconds(() => search?.(query)));
console.log(JSON.stringify({ first, megabytes, later }));
