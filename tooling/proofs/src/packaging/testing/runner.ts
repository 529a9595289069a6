import assert from 'node:assert/strict';
import { subscribe } from 'node:diagnostics_channel';
import { writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { createJobs, programSource } from '@verbport/runner';

const starts: string[] = [];
subscribe('verbport:warm', (event) => starts.push((event as { type: string }).type));

writeFileSync('shop.cjs', 'console.log("ran", process.argv[2]);');
const verb = { path: ['ship'], summary: 'Ship', parameters: [] };
const source = programSource({ version: 1, name: 'shop', verbs: [verb], gaps: [] }, { command: ['node', 'shop.cjs'] });
const jobs = createJobs();

for (let calls = 0; !starts.includes('warm'); calls++) {
  assert(calls < 100, `No call started warm: ${starts}`);
  const job = jobs.start({ caller: 'me', run: (context) => source.execute({ verb, input: {} }, context) });
  assert('wait' in job);
  assert.equal((await job.wait({ seconds: 60 })).text.trim(), 'ran ship');
  await sleep(300);
}
await jobs.close();
await source.close?.();
