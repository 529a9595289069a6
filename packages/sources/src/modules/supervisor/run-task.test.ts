import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '@verbport/test-kit';
import { expect, test } from 'vitest';
import { serve, writeModule } from '../testing/serve.js';

const cacheFolder = scratchFolder();
const file = writeModule({
  'lib.mjs': `import { execFileSync } from 'node:child_process';
    import { existsSync } from 'node:fs';
    import { once } from 'node:events';
    console.log('loading');
    let total = 0;
    let open;
    const gate = new Promise((resolve) => { open = resolve; });
    const declare = (handler) => ({ arguments: [{ name: 'text', type: 'string' }], handler });
    export const count = declare(() => ++total);
    export const pid = declare(() => process.pid);
    export const echo = declare(({ text }) => text);
    export const release = declare(() => open());
    export const wait = declare(async ({ text }, { progress }) => {
      progress('waiting'); await gate; process.stdout.write(text ?? ''); return text;
    });
    export const shell = declare(() => { execFileSync(process.execPath, ['-p', '6 * 7'], { stdio: 'inherit' }); });
    export const quit = declare(() => { console.log('bye'); process.exit(3); });
    export const crash = declare(() => new Promise(() => setTimeout(() => { throw new Error('late boom'); })));
    export const arm = declare(() => process.on('SIGUSR2', () => { throw new Error('stray boom'); }).pid);
    export const die = declare(() => { process.kill(process.pid, 'SIGKILL'); return gate; });
    export const fail = declare(() => { throw new RangeError('too far'); });
    export const polite = declare((_, { signal, progress }) => { progress('waiting'); return once(signal, 'abort'); });
    export const hang = declare((_, { progress }) => { progress('hanging'); return new Promise(() => {}); });
    export const spin = declare(({ text = '' }, { progress }) => {
      progress('spinning');
      while (!existsSync(text)) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 20);
      return 'spun';
    });`,
});

async function begin(served: Awaited<ReturnType<typeof serve>>, name: string, input?: object) {
  const call = served.start(name, input);
  await expect.poll(() => call.progress).toHaveLength(1);
  return call;
}

function isAlive(pid: unknown) {
  try {
    return process.kill(pid as number, 0);
  } catch {
    return false;
  }
}

test('the module keeps its memory between calls, and through a throw', async () => {
  const { value, call } = await serve(file, { cacheFolder });
  expect(await value('count')).toBe(1);
  expect(await call('fail')).toEqual({ status: 'failed', code: 'threw', message: 'RangeError: too far' });
  expect(await Promise.all([value('count'), value('count')])).toEqual([2, 3]);
});

test('a large value of any characters arrives exactly', async () => {
  const text = 'é\n"\u2028😀\0'.repeat(200_000);
  expect((await (await serve(file, { cacheFolder })).value('echo', { text })) === text).toBe(true);
});

test('calls that run side by side each get their own prints', async () => {
  const served = await serve(file, { cacheFolder });
  const calls = [await begin(served, 'wait', { text: 'one' }), await begin(served, 'wait', { text: 'two' })];
  await served.call('release');
  expect(await Promise.all(calls.map(({ outcome }) => outcome))).toMatchObject([{ value: 'one' }, { value: 'two' }]);
  expect(calls.map(({ printed }) => printed())).toEqual(['one', 'two']);
});

test("what a function's own subprocess prints is in its output", async () => {
  const call = (await serve(file, { cacheFolder })).start('shell');
  await call.outcome;
  expect(call.printed()).toBe('42\n');
});

test.each([
  ['quit', { exitCode: 3 }, 'bye'],
  ['crash', { exitCode: 1 }, 'late boom'],
  ['die', { signal: 'SIGKILL' }, ''],
])('%s fails its own call, and the next call works', async (name, ending, printed) => {
  const served = await serve(file, { cacheFolder });
  const call = served.start(name);
  expect(await call.outcome).toMatchObject({ status: 'failed', code: 'exit_code', ...ending });
  expect(call.printed()).toContain(printed);
  const next = served.start('count');
  expect([await next.outcome, next.printed()]).toEqual([{ status: 'ok', value: 1 }, '']);
});

test("a call that goes down with another's exit is told that its outcome is unknown", async () => {
  const served = await serve(file, { cacheFolder });
  const bystander = await begin(served, 'wait');
  expect(await served.call('quit')).toMatchObject({ status: 'failed', exitCode: 3 });
  expect(await bystander.outcome).toMatchObject({ status: 'unknown', code: 'interrupted' });
});

test('a process that is lost between calls is replaced, and the next call is told', async () => {
  const served = await serve(file, { cacheFolder });
  const pid = await served.value('pid');
  process.kill(pid as number, 'SIGKILL');
  await expect.poll(() => isAlive(pid)).toBe(false);
  const next = served.start('count');
  expect(await next.outcome).toEqual({ status: 'ok', value: 1 });
  expect(next.printed()).toContain('ended between calls');
});

test('the operator is told why a process crashed between calls', async () => {
  const warnings: string[] = [];
  const served = await serve(file, { cacheFolder, onWarning: (text) => warnings.push(text) });
  process.kill((await served.value('arm')) as number, 'SIGUSR2');
  await expect.poll(() => warnings).toEqual([expect.stringMatching(/ended between calls.*stray boom/s)]);
});

test('a handler that heeds its signal is cancelled without losing the process', async () => {
  const served = await serve(file, { cacheFolder });
  await served.call('count');
  const call = await begin(served, 'polite');
  call.cancel();
  expect(await call.outcome).toMatchObject({ status: 'unknown', code: 'cancelled' });
  expect(await served.value('count')).toBe(2);
});

test('a call that is cancelled before it starts never runs', async () => {
  const served = await serve(file, { cacheFolder });
  const call = served.start('count');
  call.cancel();
  expect(await call.outcome).toMatchObject({ status: 'refused', code: 'cancelled' });
  expect(await served.value('count')).toBe(1);
});

test.each(['hang', 'spin'])('%s times out, its process is ended, and the next call works', async (name) => {
  const served = await serve(file, { cacheFolder, timeoutSeconds: 2 });
  const pid = await served.value('pid');
  expect(await served.call(name)).toMatchObject({ status: 'unknown', code: 'timeout' });
  await expect.poll(() => isAlive(pid)).toBe(false);
  expect(await served.value('count')).toBe(1);
});

test('a cancelled hang lets the calls beside it finish', async () => {
  const served = await serve(file, { cacheFolder });
  const [hang, polite] = [await begin(served, 'hang'), await begin(served, 'polite')];
  const pid = await served.value('pid');
  hang.cancel();
  await hang.outcome;
  expect(await served.value('pid')).not.toBe(pid);
  expect(isAlive(pid)).toBe(true);
  polite.cancel();
  await expect.poll(() => isAlive(pid)).toBe(false);
});

test('while one call blocks the process, another runs once, in a stand-in, and is told so', async () => {
  const served = await serve(file, { cacheFolder });
  const flag = join(scratchFolder(), 'stop');
  await served.call('count');
  const spin = await begin(served, 'spin', { text: flag });
  const other = served.start('count');
  expect(await other.outcome).toEqual({ status: 'ok', value: 1 });
  expect(other.printed()).toContain('second process');
  const standIn = await served.value('pid');
  writeFileSync(flag, '');
  expect(await spin.outcome).toEqual({ status: 'ok', value: 'spun' });
  expect(await served.value('count')).toBe(2);
  await expect.poll(() => isAlive(standIn)).toBe(false);
});

test('closing ends the process, even in a busy loop', async () => {
  const served = await serve(file, { cacheFolder });
  const pid = await served.value('pid');
  const spin = await begin(served, 'spin');
  await served.source.close?.();
  await expect.poll(() => isAlive(pid)).toBe(false);
  expect(await spin.outcome).toMatchObject({ status: 'unknown' });
  expect(await served.call('count')).toMatchObject({ status: 'refused' });
});
