import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, writeSync } from 'node:fs';
import { bareEnv } from '@verbport/test-kit';
import { expect, onTestFinished, test } from 'vitest';
import { reaperPath } from '../../script-paths.js';
import { FAMILY, isAlive, pidsIn } from '../../testing/programs.js';
import { openNamelessFile } from '../nameless-file.js';
import { encodeLeftover } from './leftover.js';
import { readPs } from './process-table.js';

/** Starts a program that uses the built library, with `call(command, seconds)` at hand. */
function host(body: string) {
  const script = `
    import { createJobs, programSource } from '${new URL('../../../dist/index.js', import.meta.url)}';
    const jobs = createJobs();
    function call(command, seconds) {
      const source = programSource({}, { command, warm: false });
      return jobs.start({ caller: 'a', run: (context) => source.execute({ argv: [] }, context) }).wait({ seconds });
    }
    ${body}`;
  const env = bareEnv();
  const child = spawn(process.execPath, ['--input-type=module', '-e', script], {
    env,
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  let output = '';
  child.stdout.on('data', (chunk) => {
    output += chunk;
  });
  onTestFinished(() => void child.kill('SIGKILL'));
  return { child, output: () => output, temporary: () => readdirSync(env.TMPDIR ?? '') };
}

test('SIGKILL of the host ends running calls and removes stored output, but spares a finished call’s daemon', async () => {
  const { child, output, temporary } = host(`
    console.log((await call(['sh', '-c', 'sleep 300 & echo pid $!'], 60)).text);
    await call(['seq', '100000'], 60);
    const { job, text } = await call([process.execPath, '-e', ${JSON.stringify(FAMILY)}], 0.1);
    console.log(text);
    for (;;) console.log((await jobs.find('a', job).wait({ seconds: 0.1 })).text);`);
  await expect.poll(() => pidsIn(output())).toHaveLength(6);
  const [daemon = Number.NaN, ...family] = pidsIn(output());
  onTestFinished(() => void process.kill(daemon));
  expect(temporary()).toHaveLength(1);

  child.kill('SIGKILL');
  await expect.poll(() => [...family.filter(isAlive), ...temporary()]).toEqual([]);
  expect(isAlive(daemon)).toBe(true);
});

test('a host that never closes its jobs still exits, with no signal handlers and nothing left behind', async () => {
  const { child, output, temporary } = host(`
    await call(['seq', '100000'], 60);
    console.log(process.listenerCount('SIGINT') + process.listenerCount('SIGTERM'));`);
  expect(await once(child, 'close')).toEqual([0, null]);
  expect(output()).toBe('0\n');
  await expect.poll(temporary).toEqual([]);
});

test('where there is no shell, the reaper does the waiting itself', async () => {
  const sleepers = [1, 2].map(() => spawn('sleep', ['300'], { detached: true, stdio: 'ignore' }));
  onTestFinished(() => sleepers.forEach((sleeper) => void sleeper.kill()));
  const pids = sleepers.map(({ pid }) => pid ?? Number.NaN);
  const [kept, released] = pids.map((pid) => encodeLeftover({ pid, mark: `${pid}-${process.hrtime.bigint()}` }));
  const list = openNamelessFile();
  writeSync(list, `${kept}\n${released}\n`, 0);
  const reaper = spawn(process.execPath, [reaperPath()], { stdio: ['pipe', 'inherit', 'inherit', list] });
  reaper.stdin?.end();
  await once(reaper, 'exit');
  expect(pids.map(isAlive)).toEqual([false, true]);
});

test('where there is no /proc, `ps` gives the table', async () => {
  expect((await readPs()).find(({ pid }) => pid === process.pid)?.parent).toBe(process.ppid);
});
