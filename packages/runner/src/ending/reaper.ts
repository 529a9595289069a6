// Started by path. It cleans up after a host that died with charges left: see watchdog.ts.
import { rm } from 'node:fs/promises';
import { createInterface } from 'node:readline';
import { type Charge, decodeCharge } from './charge.js';
import { endTree } from './end-tree.js';

async function chargesAtEndOfInput(): Promise<string[]> {
  const words = new Set<string>();
  for await (const line of createInterface({ input: process.stdin })) {
    if (line.startsWith('+')) words.add(line.slice(1));
    else words.delete(line.slice(1));
  }
  return [...words];
}

async function reap(charge: Charge): Promise<void> {
  if ('folder' in charge) await rm(charge.folder, { recursive: true, force: true });
  // To `kill`, groups 0 and 1 mean "mine" and "everyone".
  else if (charge.pid > 1) await endTree(charge);
}

async function main(): Promise<void> {
  const words = process.argv.length > 2 ? process.argv.slice(2) : await chargesAtEndOfInput();
  await Promise.allSettled(words.map(decodeCharge).map(reap));
}

void main();
