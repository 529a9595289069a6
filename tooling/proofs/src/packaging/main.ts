// Installs Verbport in each way that a user can, and puts it to work.
// npm run proof -- packaging [tarballs] [documented] [git] [clone]
import { messageOf } from '@verbport/schema-core';
import { printTable } from '@verbport/test-kit';
import { aloneChecks } from './alone.js';
import { documentedChecks } from './as-documented.js';
import type { Check } from './check.js';
import { cloneChecks, gitChecks } from './from-source.js';
import { packAll, tarballChecks } from './tarballs.js';

const PARTS: Record<string, () => Check[]> = {
  tarballs: () => {
    const tarballs = packAll();
    return [...tarballChecks(tarballs), ...aloneChecks(tarballs)];
  },
  documented: documentedChecks,
  git: gitChecks,
  clone: cloneChecks,
};

const named = process.argv.slice(2);
if (named.some((name) => !Object.hasOwn(PARTS, name))) {
  console.error(`Name none, or some of: ${Object.keys(PARTS).join(', ')}.`);
  process.exit(2);
}

const parts = Object.entries(PARTS).filter(([name]) => named.length === 0 || named.includes(name));
const rows = [];
for (const { title, run } of parts.flatMap(([, checks]) => checks())) {
  const start = performance.now();
  let result = 'ok';
  try {
    await run();
  } catch (error) {
    console.error(`${title}: ${messageOf(error)}\n`);
    result = '**failed**';
    process.exitCode = 1;
  }
  rows.push([title, result, ((performance.now() - start) / 1000).toFixed(1)]);
}
printTable(['Check', 'Result', 'Seconds'], rows);
