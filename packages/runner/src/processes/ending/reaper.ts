// Started by path. It cleans up after a host that died with leftovers left: see watchdog.ts.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { endTree } from './end-tree.js';
import { decodeLeftover, type Leftover } from './leftover.js';

const LIST_DESCRIPTOR = 3;

/** Where there is no shell, the reaper does the waiting too. */
async function leftoversAtEndOfInput(): Promise<string[]> {
  await once(process.stdin.resume(), 'close');
  return readFileSync(LIST_DESCRIPTOR, 'utf8').split('\n', 1)[0]?.match(/\S+/g) ?? [];
}

async function reap(leftover: Leftover): Promise<void> {
  if ('folder' in leftover) await rm(leftover.folder, { recursive: true, force: true });
  // To `kill`, groups 0 and 1 mean "mine" and "everyone".
  else if (leftover.pid > 1) await endTree(leftover);
}

async function main(): Promise<void> {
  const words = process.argv.length > 2 ? process.argv.slice(2) : await leftoversAtEndOfInput();
  await Promise.allSettled(words.map(decodeLeftover).map(reap));
}

void main();
