// Started by path. It cleans up after a host that died with charges left: see watchdog.ts.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { type Charge, decodeCharge } from './charge.js';
import { endTree } from './end-tree.js';

const LIST_DESCRIPTOR = 3;

/** Where there is no shell, the reaper does the waiting too. */
async function chargesAtEndOfInput(): Promise<string[]> {
  await once(process.stdin.resume(), 'close');
  return readFileSync(LIST_DESCRIPTOR, 'utf8').split('\n', 1)[0]?.match(/\S+/g) ?? [];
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
