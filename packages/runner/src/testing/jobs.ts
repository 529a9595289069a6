import type { CallContext, Outcome } from '@verbport/schema-core';
import { onTestFinished } from 'vitest';
import { createJobs } from '../jobs/create-jobs.js';
import type { Job, JobLimits, JobRequest, Jobs, Report } from '../jobs/types.js';

export const OK: Outcome = { status: 'ok', exitCode: 0 };

/** Jobs that are closed when the test ends. */
export function testJobs(limits?: JobLimits): Jobs {
  const jobs = createJobs(limits);
  onTestFinished(() => jobs.close());
  return jobs;
}

/** A job that the test itself plays. */
export interface Played {
  readonly job: Job;
  readonly hasStarted: () => boolean;
  readonly write: CallContext['write'];
  readonly progress: CallContext['progress'];
  readonly finish: (outcome?: Outcome, fields?: readonly string[]) => Promise<Report>;
}

export function play(jobs: Jobs = testJobs(), request: Partial<JobRequest> = {}): Played {
  let context: CallContext | undefined;
  let end: (outcome: Outcome) => void = () => {};
  const run = (given: CallContext): Promise<Outcome> =>
    new Promise((resolve) => {
      [context, end] = [given, resolve];
      given.signal.addEventListener('abort', () =>
        end({ status: 'unknown', code: 'cancelled', message: 'Cancelled.' }),
      );
    });
  const job = jobs.start({ caller: 'ann', run, ...request });
  if ('status' in job) throw new Error(job.message);
  return {
    job,
    hasStarted: () => context !== undefined,
    write: (...values) => context?.write(...values),
    progress: (message) => context?.progress(message),
    finish(outcome = OK, fields) {
      end(outcome);
      return job.wait({ seconds: 60, fields });
    },
  };
}

/** A job that has printed this, in the chunks of a pipe. */
export function printing(stdout: string, jobs?: Jobs, request?: Partial<JobRequest>): Played {
  const played = play(jobs, request);
  const bytes = Buffer.from(stdout);
  for (let at = 0; at < bytes.length; at += 65_536) played.write('stdout', bytes.subarray(at, at + 65_536));
  return played;
}

export function numberedLines(count: number): string {
  return Array.from({ length: count }, (_, index) => `line ${index} é😀\n`).join('');
}
