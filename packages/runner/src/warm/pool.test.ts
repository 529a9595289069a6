import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { scratchFolder } from '@verbport/test-kit';
import { expect, onTestFinished, test, vi } from 'vitest';
import { planLaunch } from '../processes/launch/launch.js';
import { begin, isAlive } from '../testing/programs.js';
import { SparePool } from './pool.js';
import { call, eventsIn, readySpare, sourceIn, twins, writeFiles } from './testing/twins.js';

const PRINT_PID = { 'cli.js': 'process.stdout.write(String(process.pid));' };
const typesIn = (folder: string) => eventsIn(folder).map(({ type }) => type);

async function withSpare(files: Record<string, string> = PRINT_PID, options = {}) {
  const folder = scratchFolder();
  writeFiles(folder, files);
  const source = sourceIn(folder, options);
  await call(source);
  return { folder, source, pid: await readySpare(folder) };
}

test('a call runs in the process that waited for it, and no process serves two', async () => {
  const { folder, source, pid } = await withSpare();
  expect((await call(source)).stdout).toBe(String(pid));
  const next = await readySpare(folder);
  expect(next).not.toBe(pid);
  expect((await call(source)).stdout).toBe(String(next));
});

test('a warm call neither reads nor resolves what an earlier call loaded', async () => {
  const { source } = await withSpare({
    'cli.js': `const Module = require('module');
      const isResolved = Module._pathCache[['dep', ...require.resolve.paths('dep')].join('\\0')] !== undefined;
      const session = new (require('inspector').Session)(); const compiled = [];
      session.connect(); session.on('Debugger.scriptParsed', ({ params }) => compiled.push(params.url));
      session.post('Debugger.enable'); session.disconnect();
      console.log(isResolved, compiled.some((url) => url.endsWith('dep/index.js')), compiled.some((url) => url.endsWith('part.mjs')));
      require('dep'); require('dep/modern.mjs');`,
    'node_modules/dep/index.js': '',
    'node_modules/dep/modern.mjs': 'import "./part.mjs";',
    'node_modules/dep/part.mjs': '',
  });
  expect((await call(source)).stdout).toBe('true true true\n');
  expect((await call(source, [], 'input, and so a cold start')).stdout).toBe('false false false\n');
});

test('nothing starts before the first call, or at all with warm: false', async () => {
  const [idle, off] = [scratchFolder(PRINT_PID), scratchFolder(PRINT_PID)];
  sourceIn(idle);
  await call(sourceIn(off, { warm: false }));
  await withSpare();
  expect([...eventsIn(idle), ...eventsIn(off)]).toEqual([]);
});

test('no spare starts within a burst of calls, and one starts after it', async () => {
  const { folder, source } = await withSpare({ 'cli.js': '' });
  for (let index = 0; index < 4; index++) await begin(source, []).done;
  await readySpare(folder);
  expect(typesIn(folder)).toEqual(['learning', 'ready', 'warm', 'cold', 'cold', 'cold', 'ready']);
});

test('of calls that come together, one gets the spare', async () => {
  const { source, pid } = await withSpare();
  const pids = (await Promise.all([call(source), call(source), call(source)])).map(({ stdout }) => Number(stdout));
  expect(new Set(pids).size).toBe(3);
  expect(pids).toContain(pid);
});

test('a call with input starts cold and leaves the spare waiting', async () => {
  const { source, pid } = await withSpare({ 'cli.js': 'console.log(require("fs").readFileSync(0, "utf8"));' });
  expect((await call(source, [], 'text')).stdout).toBe('text\n');
  expect(isAlive(pid)).toBe(true);
});

test('a spare that was killed costs only a cold start', async () => {
  const { folder, source, pid } = await withSpare();
  process.kill(pid, 'SIGKILL');
  expect((await call(source)).outcome).toEqual({ status: 'ok', exitCode: 0 });
  expect(typesIn(folder)).toContain('cold');
});

test('the wait is not counted in uptime', async () => {
  const { source } = await withSpare({ 'cli.js': 'console.log(process.uptime() < performance.now() / 1000 - 0.5);' });
  await new Promise((resolve) => setTimeout(resolve, 600));
  expect((await call(source)).stdout).toBe('true\n');
});

test('closing a source ends its spare', async () => {
  const { source, pid } = await withSpare();
  await source.close?.();
  expect(isAlive(pid)).toBe(false);
});

test('a spare that no call comes for is ended', async () => {
  const cwd = scratchFolder(PRINT_PID);
  const launch = planLaunch({ command: [process.execPath, 'cli.js'], cwd, inheritEnv: [] });
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'], shouldAdvanceTime: true });
  onTestFinished(() => void vi.useRealTimers());
  new SparePool(launch).callEnded([]);
  const pid = await readySpare(cwd);
  vi.advanceTimersByTime(5 * 60_000);
  await expect.poll(() => isAlive(pid)).toBe(false);
});

test('a fifth spare ends the one that has waited longest', async () => {
  const pids: number[] = [];
  for (let index = 0; index < 5; index++) pids.push((await withSpare()).pid);
  await expect.poll(() => pids.map(isAlive)).toEqual([false, true, true, true, true]);
});

test.each(['is killed', 'has nothing left to do'])('a spare ends, with nothing run, when its host %s', async (how) => {
  const cwd = scratchFolder({ 'cli.js': 'require("fs").appendFileSync("log", "ran");' });
  const host = `import { programSource } from ${JSON.stringify(new URL('../../dist/index.js', import.meta.url).href)};
    import { subscribe } from 'node:diagnostics_channel';
    subscribe('verbport:warm', (event) => event.type === 'ready' && console.log(event.pid));
    process.stdin.resume();
    await programSource({}, { command: [process.execPath, 'cli.js'] }).execute({ argv: [] }, { write() {} });`;
  const child = spawn(process.execPath, ['--input-type=module', '-e', host], { cwd, env: {} });
  const pid = Number(await once(child.stdout, 'data'));
  expect(isAlive(pid)).toBe(true);
  if (how === 'is killed') child.kill('SIGKILL');
  else child.stdin.end();
  await expect.poll(() => isAlive(pid)).toBe(false);
  expect(readFileSync(join(cwd, 'log'), 'utf8')).toBe('ran');
});

test('a package manager’s shell shim starts warm, with the environment that it sets', async () => {
  const shim = readFileSync(new URL('../../node_modules/.bin/tsx', import.meta.url), 'utf8');
  const pair = await twins(
    {
      'bin/cli': shim.replace(/"\$basedir\/\.\.[^"]+"/g, '"$basedir/../cli.js"'),
      'cli.js': 'console.log(process.argv.slice(1), { ...process.env, VERBPORT_CALL: 0 });',
    },
    { command: ['bin/cli'] },
  );
  await pair.warmUp();
  expect((await pair.expectSame('warm', ['x'])).stdout).toContain('NODE_PATH');
});

test('a call starts cold once another node comes first in PATH, and that stand-in is never a spare', async () => {
  const bin = scratchFolder();
  const { folder, source } = await withSpare(
    { cli: '#!/usr/bin/env node\nconsole.log(process.env.CHOSEN);' },
    { command: ['./cli'], env: { PATH: `${bin}:${dirname(process.execPath)}` } },
  );
  writeFiles(bin, { node: `#!/bin/sh\nCHOSEN=yes exec "${process.execPath}" "$@"` });
  expect((await call(source)).stdout).toBe('yes\n');
  await expect.poll(() => eventsIn(folder).at(-1)).toMatchObject({ reason: expect.stringContaining('stands in') });
});
