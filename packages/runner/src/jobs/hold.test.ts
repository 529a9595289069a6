import { expect, onTestFinished, test, vi } from 'vitest';
import { createJobs } from './create-jobs.js';

function held(limits) {
  const jobs = createJobs(limits);
  onTestFinished(() => jobs.close());
  const run = vi.fn(async () => ({ status: 'ok', value: 'ran' }));
  const holder = {};
  const until = (signal) => new Promise((release) => Object.assign(holder, { signal, release }));
  const job = jobs.start({ caller: 'me', run, hold: { code: 'on_hold', message: 'Somebody must agree.', until } });
  return { jobs, job, run, ...holder };
}

test('a held job says why it waits, lets later calls pass, and runs once it is released', async () => {
  const { jobs, job, run, release } = held({ maxRunning: 1 });
  const text = expect.stringMatching(/^Somebody must agree/);
  expect(await job.wait({ seconds: 0 })).toMatchObject({ status: 'running', code: 'on_hold', job: job.id, text });
  expect((await jobs.start({ caller: 'me', run: async () => ({ status: 'ok' }) }).done).status).toBe('ok');
  expect(run).not.toHaveBeenCalled();
  release();
  expect([(await job.done).status, run.mock.calls.length]).toEqual(['ok', 1]);
});

test("a held job counts towards its caller's limit, until its hold ends it", async () => {
  const { jobs, job, run, release } = held({ maxPerCaller: 1 });
  expect(jobs.start({ caller: 'me', run }).code).toBe('busy');
  release({ status: 'refused', code: 'no', message: 'No.' });
  expect(await job.wait({ seconds: 60 })).toMatchObject({ status: 'refused', code: 'no' });
  expect(run).not.toHaveBeenCalled();
  expect((await jobs.start({ caller: 'me', run }).done).status).toBe('ok');
});

test('a held job that is cancelled tells its hold, and a late release starts nothing', async () => {
  const { job, run, release, signal } = held();
  expect([(await job.cancel()).code, signal.aborted]).toEqual(['cancelled', true]);
  expect((await job.read({})).status).not.toBe('running');
  release();
  await new Promise(setImmediate);
  expect(run).not.toHaveBeenCalled();
});

test('a job is told that it has waited, however short the wait was', async () => {
  const jobs = createJobs({ maxRunning: 1 });
  const waited = [];
  const run = async (_, hasWaited) => waited.push(hasWaited) && { status: 'ok' };
  await Promise.all([jobs.start({ caller: 'a', run }).done, jobs.start({ caller: 'a', run }).done]);
  expect(waited).toEqual([false, true]);
  await jobs.close();
});
