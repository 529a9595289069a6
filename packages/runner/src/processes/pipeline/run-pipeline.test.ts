import { spawnSync } from 'node:child_process';
import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '@verbport/test-kit';
import { expect, test } from 'vitest';
import { isAlive, pidsIn } from '../../testing/programs.js';
import { runLaunch } from '../child/run-child.js';
import { planLaunch } from '../launch/launch.js';
import { runPipeline, withTimeout } from './run-pipeline.js';

const stage = (command, more = {}, options = {}) => ({
  name: command.join(' '),
  run: (context) => runLaunch(planLaunch({ command }), context, options),
  ...more,
});
const sh = (script, more, options) => stage(['sh', '-c', script], more, options);
const node = (script, more) => stage([process.execPath, '-e', script], more);

function listen(signal = new AbortController().signal) {
  const printed = { stdout: '', stderr: '' };
  const write = (stream, chunk) => {
    printed[stream] += Buffer.from(chunk).toString();
  };
  return { printed, context: { signal, write, progress: () => {} } };
}

async function run(...stages) {
  const { printed, context } = listen();
  return { ...(await runPipeline(stages, context)), ...printed };
}

test.each([
  [['seq 50000', 'grep 77', 'tail -3']],
  [['seq 3; exit 4', 'wc -l']],
  [['seq 3', 'grep x']],
  [['yes', 'head -2']],
  [['yes', 'cat', 'head -1']],
  [['seq 300000', 'true']],
  [['echo late', 'sleep 0.2; cat /dev/stdin']],
  [['seq 300000', 'sleep 0.3; wc -l']],
  [['true', 'kill -TERM $$']],
])('%j gives the output and status that a shell does', async (scripts) => {
  const line = scripts.map((script) => `sh -c '${script}'`).join(' | ');
  const shell = spawnSync('sh', ['-c', `${line}; exit $?`], { encoding: 'utf8' });
  expect(await run(...scripts.map((script) => sh(script)))).toMatchObject({
    stdout: shell.stdout,
    status: shell.status,
  });
});

test('a stage that failed earlier is mentioned, and the last one decides', async () => {
  const { outcome, stderr } = await run(sh('echo a; exit 3', { name: 'shop list' }), sh('head -1'));
  expect([outcome.status, stderr]).toEqual(['ok', '[shop list: Failed with exit status 3.]\n']);
});

const printsUntilCancelled = ({ write, signal }) =>
  new Promise((resolve) => {
    const timer = setInterval(() => write('stdout', 'y\n'.repeat(5000)), 1);
    signal.addEventListener('abort', () => {
      clearInterval(timer);
      resolve({ status: 'unknown', code: 'cancelled', message: 'Cancelled.' });
    });
  });

test.each([
  ['a program', sh('yes')],
  ['a slow program', sh('while echo y; do sleep 0.05; done')],
  ['a program that reports the closed pipe', sh('trap "" PIPE; yes 2>/dev/null')],
  ['a Node program', node('setInterval(() => console.log("y\\n".repeat(999)), 1)')],
  ['a function', { name: 'f', run: printsUntilCancelled }],
])('a closed pipe ends %s, and is no failure', async (_, writer) => {
  expect(await run(writer, sh('head -1'))).toMatchObject({ outcome: { status: 'ok' }, stdout: 'y\n', stderr: '' });
});

test('a writer is held back while its reader is behind', async () => {
  let written = 0;
  const writer = sh('head -c 20000000 /dev/zero');
  const counted = (context) =>
    writer.run({
      ...context,
      write(stream, chunk) {
        written += chunk.length;
        context.write(stream, chunk);
      },
    });
  let lead = 0;
  let read = 0;
  async function reader({ pipes }) {
    for await (const chunk of pipes.input) {
      await new Promise((resolve) => setTimeout(resolve));
      read += chunk.length;
      lead = Math.max(lead, written - read);
    }
    return { status: 'ok' };
  }
  await run({ ...writer, run: counted }, { name: 'slow', run: reader });
  expect(read).toBe(20_000_000);
  expect(lead).toBeLessThan(1_000_000);
});

test('what a function returns goes down the pipe as text', async () => {
  const returning = (value) => ({ name: 'f', run: async () => ({ status: 'ok', value }) });
  expect((await run(returning({ a: 1 }), sh('cat'))).stdout).toBe('{"a":1}\n');
  expect((await run(returning({ a: 1 }))).outcome).toEqual({ status: 'ok', value: { a: 1 } });
});

test('2>&1 keeps the order of the two streams', async () => {
  const both = 'for n in 1 2 3; do echo o$n; echo e$n >&2; done';
  expect((await run(sh(both, { stderr: 'stdout' }), sh('cat'))).stdout).toBe('o1\ne1\no2\ne2\no3\ne3\n');
  expect((await run(sh(both, { stderr: 'stdout', stdout: 'null' }), sh('cat'))).stdout).toBe('e1\ne2\ne3\n');
});

test('files are read, written and appended to, and a link is refused', async () => {
  const folder = scratchFolder({ in: 'b\na\n', out: 'old and long' });
  const [source, file, link] = ['in', 'out', 'link'].map((name) => join(folder, name));
  await run(sh('sort', { stdin: { file: source }, stdout: { file } }));
  await run(sh('echo c', { stdout: { file, append: true } }));
  symlinkSync(file, link);
  expect(await run(sh('echo ran >&2', { stdout: { file: link } }))).toMatchObject({ status: 1, stderr: '' });
  expect(readFileSync(file, 'utf8')).toBe('a\nb\nc\n');
});

test('a filter reads UTF-8, and another program the bytes as they were printed', async () => {
  const writer = sh(String.raw`printf '\223\372\n'`, {}, { encoding: 'shift_jis' });
  expect((await run(writer, sh('cat', { isFilter: true }))).stdout).toBe('日\n');
  expect((await run(writer, sh('wc -c'))).stdout.trim()).toBe('3');
});

test('cancelling ends every stage', async () => {
  const stop = new AbortController();
  const { printed, context } = listen(stop.signal);
  const sleeper = sh('echo pid $$ >&2; exec sleep 300');
  const done = runPipeline([sleeper, sleeper, sleeper], context);
  await expect.poll(() => pidsIn(printed.stderr).length).toBe(3);
  stop.abort();
  expect((await done).outcome).toMatchObject({ status: 'unknown', code: 'cancelled' });
  expect(pidsIn(printed.stderr).filter(isAlive)).toEqual([]);
});

test('one timeout covers all stages', async () => {
  const line = async (context) => (await runPipeline([sh('sleep 300'), sh('cat')], context)).outcome;
  expect(await withTimeout(0.05, listen().context, line)).toMatchObject({ status: 'unknown', code: 'timeout' });
});
