import { expect, test } from 'vitest';
import { serve, writeModule } from '../testing/serve.js';

const MODULE = `import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeSync } from 'node:fs';
let meet;
const met = new Promise((resolve) => { meet = resolve; });
let count = 0;
let lingering;
const say = (text) => ['-e', 'process.stdout.write("' + text + ' ")'];
export async function speak(name) {
  if (++count === 2) meet();
  await met;
  writeSync(1, name + '-raw ');
  execFileSync(process.execPath, say(name + '-sync'), { stdio: 'inherit' });
  await once(spawn(process.execPath, say(name + '-async'), { stdio: 'inherit' }), 'close');
}
export function leave() { lingering = spawn(process.execPath, ['-e', 'process.stdin.pipe(process.stdout)'], { stdio: ['pipe', 1, 2] }); }
export async function wake() { lingering.stdin.end('late'); await once(lingering, 'close'); }`;

test('calls keep their own output, however it is printed, and a subprocess that outlives its call prints to none', async () => {
  const served = await serve(writeModule({ 'lib.mjs': MODULE }));
  const calls = ['ann', 'bob'].map((name) => served.start('speak', { name }));
  await Promise.all(calls.map(({ outcome }) => outcome));
  expect(calls.map(({ printed }) => printed())).toEqual(['ann-raw ann-sync ann-async ', 'bob-raw bob-sync bob-async ']);
  await served.call('leave');
  const later = served.start('wake');
  expect([(await later.outcome).status, later.printed()]).toEqual(['ok', '']);
});
