import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '@verbport/test-kit';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { numberedLines, OK, play, printing, testJobs } from '../testing/jobs.js';

const LONG = numberedLines(20_000);

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllEnvs();
});

describe('waiting', () => {
  test('a long call answers with its output so far, and each wait gives only what is new', async () => {
    const { job, write, finish } = printing('one\n');
    expect(await job.wait({ seconds: 0 })).toMatchObject({
      status: 'running',
      job: job.id,
      text: expect.stringMatching(/\none\n$/),
    });
    expect((await job.wait({ seconds: 0 })).text).toContain('no new output');
    write('stdout', 'two\n');
    expect(await finish()).toEqual({ status: 'ok', exitCode: 0, text: 'two\n' });
    expect((await job.wait({ seconds: 0 })).text).toBe('two\n');
    expect((await job.read({})).text).toBe('one\ntwo\n');
  });

  test('a failure points to the output that came before it', async () => {
    const { job } = printing('reason\n');
    await job.wait({ seconds: 0 });
    expect((await job.cancel()).text).toMatch(/^Cancelled.\n\[7 bytes came before.*"action":"read"/);
  });

  test('an unfinished line is shown once, and only its last state is stored', async () => {
    const { job, write, finish } = printing('10%');
    expect((await job.wait({ seconds: 0 })).text).toMatch(/10%$/);
    expect((await job.wait({ seconds: 0 })).text).not.toContain('10%');
    write('stdout', '\r100%\n');
    await finish();
    expect((await job.read({})).text).toBe('100%\n');
  });

  test('a wait that is stopped neither ends the job nor uses up its output', async () => {
    const { job, finish } = printing('kept\n');
    expect((await job.wait({ seconds: 60, signal: AbortSignal.abort() })).status).toBe('running');
    expect((await finish()).text).toBe('kept\n');
  });

  test('progress is the latest line, and a burst is not sent line by line', async () => {
    const { job, write, progress, finish } = play();
    const heard: string[] = [];
    void job.wait({ seconds: 60, onProgress: (line) => heard.push(line) });
    for (let step = 1; step <= 500; step++) write('stderr', `\x1b[32mstep ${step}\x1b[0m\n`);
    await expect.poll(() => heard).toEqual(['step 1', 'step 500']);
    progress('nearly');
    await expect.poll(() => heard.at(-1)).toBe('nearly');
    expect((await finish()).text).not.toContain('nearly');
  });

  test('a run that throws is reported, and frees its place', async () => {
    const jobs = testJobs({ maxRunning: 1 });
    const { job } = play(jobs, { run: () => Promise.reject(new Error('oops')) });
    expect(await job.wait({ seconds: 60 })).toMatchObject({ status: 'unknown', text: expect.stringContaining('oops') });
    expect(play(jobs).hasStarted()).toBe(true);
  });

  test('a run that ignores cancellation cannot hold the answer back', async () => {
    vi.useFakeTimers();
    const report = play(testJobs(), { run: () => new Promise(() => {}) }).job.cancel();
    await vi.advanceTimersByTimeAsync(3000);
    expect(await report).toMatchObject({ status: 'unknown', code: 'cancelled' });
  });
});

describe('the queue', () => {
  test('a call that outwaits its turn says so, and cancelling it runs nothing', async () => {
    const jobs = testJobs({ maxRunning: 1 });
    const [first, second] = [play(jobs), play(jobs)];
    expect(await second.job.wait({ seconds: 0 })).toMatchObject({
      status: 'running',
      text: expect.stringContaining('queued'),
    });
    expect(await second.job.cancel()).toMatchObject({ status: 'refused', code: 'cancelled' });
    await first.finish();
    expect(second.hasStarted()).toBe(false);
  });

  test('a caller past its share is busy, and others are not', async () => {
    const jobs = testJobs({ maxRunning: 1, maxPerCaller: 2 });
    const [first] = [play(jobs), play(jobs)];
    const start = (caller: string) => jobs.start({ caller, run: async () => OK });
    expect(start('ann')).toMatchObject({ status: 'refused', code: 'busy' });
    expect(start('bob')).toHaveProperty('id');
    await first.finish();
    expect(start('ann')).toHaveProperty('id');
  });

  test.each([1, 2])(
    'with %i running, a newcomer takes turns with a caller who filled the queue',
    async (maxRunning) => {
      const jobs = testJobs();
      const order: string[] = [];
      const started = [...'aaaaaaaabb'].map((caller) => {
        const run = async () => {
          order.push(caller);
          return OK;
        };
        return play(jobs, { caller, run, group: { name: 'db', maxRunning } }).job.done;
      });
      await Promise.all(started);
      expect(order.lastIndexOf('b')).toBeLessThan(6);
    },
  );

  test('a caller with nothing running may pass the limit by one call, up to twice the limit in all', () => {
    const jobs = testJobs({ maxRunning: 2 });
    const started = [...'aaabbcd'].filter((caller) => play(jobs, { caller }).hasStarted());
    expect(started.join('')).toBe('aabc');
  });

  test('a full group holds back only its own calls', async () => {
    const jobs = testJobs();
    const group = { name: 'db', maxRunning: 1 };
    const calls = [play(jobs, { group }), play(jobs, { group, caller: 'bob' }), play(jobs)];
    expect(calls.map((call) => call.hasStarted())).toEqual([true, false, true]);
    await calls[0]?.finish();
    expect(calls[1]?.hasStarted()).toBe(true);
  });

  test('closing lets calls finish until the deadline, ends the rest and takes no more', async () => {
    const jobs = testJobs({ maxRunning: 2 });
    const [quick, slow] = [play(jobs), play(jobs)];
    const closed = jobs.close({ drainSeconds: 0.05 });
    expect(jobs.start({ caller: 'ann', run: async () => OK })).toMatchObject({ code: 'busy' });
    await Promise.all([quick.finish(), closed]);
    expect([(await quick.job.done).status, (await slow.job.done).status]).toEqual(['ok', 'unknown']);
  });
});

describe('keeping', () => {
  function temporaryFiles() {
    const folder = scratchFolder();
    vi.stubEnv('TMPDIR', folder);
    return () => readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((name) => join(folder, name));
  }

  test('a job belongs to its caller', () => {
    const jobs = testJobs();
    const { job } = play(jobs);
    expect([jobs.find('ann', job.id), jobs.find('bob', job.id)]).toEqual([job, undefined]);
  });

  test('a short output touches no file, and a long one is private and removed at close', async () => {
    const files = temporaryFiles();
    const jobs = testJobs();
    await printing('世'.repeat(24_000), jobs).finish();
    expect(files()).toEqual([]);
    await printing(LONG, jobs).finish();
    expect(files().map((path) => statSync(path).mode & 0o777)).toEqual([0o700, 0o600]);
    await jobs.close();
    expect(files()).toEqual([]);
  });

  test('a job expires some time after its last use', async () => {
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    const jobs = testJobs({ keepSeconds: 100 });
    const { job, finish } = printing(LONG, jobs);
    await finish();
    vi.advanceTimersByTime(60_000);
    await job.read({});
    vi.advanceTimersByTime(60_000);
    expect(jobs.find('ann', job.id)).toBe(job);
    vi.advanceTimersByTime(60_000);
    expect(jobs.find('ann', job.id)).toBeUndefined();
  });

  test('only a caller’s own long jobs push its older ones out', async () => {
    const files = temporaryFiles();
    const jobs = testJobs({ maxKept: 1 });
    const first = printing(LONG, jobs);
    await first.finish();
    await printing('short', jobs).finish();
    await printing(LONG, jobs, { caller: 'bob' }).finish();
    expect(jobs.find('ann', first.job.id)).toBeDefined();
    await printing(LONG, jobs).finish();
    expect(jobs.find('ann', first.job.id)).toBeUndefined();
    await expect.poll(files).toHaveLength(3);
  });

  test('a result that nobody has read outlasts those that were read', async () => {
    const jobs = testJobs({ maxKept: 2 });
    const { job } = play(jobs, { run: async () => OK });
    await job.done;
    for (let count = 0; count < 5; count++) await printing(LONG, jobs).finish();
    expect(jobs.find('ann', job.id)).toBe(job);
  });

  test('finished jobs give up their space to a running one', async () => {
    const jobs = testJobs({ maxStoredBytes: 500_000 });
    const first = printing(LONG, jobs);
    await first.finish();
    expect((await printing(LONG, jobs).finish()).text).not.toContain('Only the first');
    expect(jobs.find('ann', first.job.id)).toBeUndefined();
  });

  test('output past the cap keeps its tail, and the report says what is stored', async () => {
    const { text } = await printing(LONG, testJobs({ maxOutputBytes: 200_000 })).finish();
    expect(text).toMatch(/line 19999 é😀\n\[Only the first (200000|19999\d) of \d+ bytes are stored: a call may store/);
  });

  test('with no temporary folder the call still answers, and says why the rest is lost', async () => {
    vi.stubEnv('TMPDIR', '/no/such/folder');
    expect(await printing(LONG).finish()).toMatchObject({
      status: 'ok',
      text: expect.stringContaining('could not be written'),
    });
  });
});
