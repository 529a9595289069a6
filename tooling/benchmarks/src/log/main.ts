// `verbport log` on long audit logs: the newest calls must not cost more as the log grows, nor the whole log more memory.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { bareEnv, CONSOLE, printTable, scratchFolder } from '@verbport/test-kit';

const ROUNDS = 7;
const MOST_GROWTH = 1.5;
const LINES_AT_ONCE = 10_000;
const REPORT_MEMORY = 'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';

interface LogRun {
  readonly seconds: number;
  readonly megabytes: number;
  readonly calls: number;
}

// Every call has a start and an end, but for the first, whose server died: a reader must not wait for its end.
function writeLog(lines: number): string {
  const file = join(scratchFolder(), 'audit.jsonl');
  const shared = { version: 1, time: '2026-01-01T00:00:00.000Z', caller: 'ci', persona: null, identity: null };
  const line = (call: string, event: string, status: string): string =>
    `${JSON.stringify({ ...shared, event, call, verb: 'shop order add', effect: 'write', input: { item: call }, status })}\n`;
  appendFileSync(file, line(randomUUID(), 'start', 'started'));
  for (let written = 0; written < lines; written += LINES_AT_ONCE) {
    const calls = Array.from({ length: LINES_AT_ONCE / 2 }, () => randomUUID());
    appendFileSync(file, calls.map((call) => line(call, 'start', 'started') + line(call, 'end', 'ok')).join(''));
  }
  return file;
}

async function runLog(file: string, ...flags: readonly string[]): Promise<LogRun> {
  const begunAt = performance.now();
  const args = ['--import', REPORT_MEMORY, CONSOLE, 'log', '--file', file, ...flags];
  const child = spawn(process.execPath, args, { env: bareEnv() });
  let calls = 0;
  createInterface({ input: child.stdout }).on('line', (line) => {
    if (line.includes('shop order add')) calls++;
  });
  const [kilobytes] = await Promise.all([text(child.stderr), once(child, 'close')]);
  return { seconds: (performance.now() - begunAt) / 1000, megabytes: Number(kilobytes) / 1024, calls };
}

const rows: string[][] = [];
function compare(measure: string, unit: string, [small, large]: readonly [number, number]): void {
  const figures = [small, large].map((figure) => `${figure.toFixed(0)} ${unit}`);
  rows.push([measure, figures.join(' and '), `${(large / small).toFixed(2)}x`, `at most ${MOST_GROWTH}x`]);
  if (!(large / small <= MOST_GROWTH)) process.exitCode = 1;
}

const [short, long] = [writeLog(50_000), writeLog(500_000)];
const times: [number[], number[]] = [[], []];
for (let round = 0; round < ROUNDS; round++) {
  for (const [index, file] of [short, long].entries()) {
    const { seconds, calls } = await runLog(file, '--last', '5');
    assert.equal(calls, 5);
    times[index]?.push(seconds * 1000);
  }
}
const median = (values: number[]): number => values.sort((a, b) => a - b)[ROUNDS >> 1] ?? Number.NaN;
compare('Time of `log --last 5`, on 50,000 and 500,000 lines', 'ms', [median(times[0]), median(times[1])]);

const [tenth, million] = [writeLog(100_000), writeLog(1_000_000)];
for (const flags of [[], ['--json']]) {
  const [small, large] = [await runLog(tenth, ...flags), await runLog(million, ...flags)];
  assert.deepEqual([small.calls, large.calls], [50_001, 500_001]);
  const measure = `Peak memory of \`${['log', ...flags].join(' ')}\`, on 100,000 and 1,000,000 lines (${large.seconds.toFixed(0)} s)`;
  compare(measure, 'MB', [small.megabytes, large.megabytes]);
}
printTable(['Measure', 'Result', 'Growth', 'Target'], rows);
