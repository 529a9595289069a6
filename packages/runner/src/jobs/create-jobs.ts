import { type Failure, setupError } from '@verbport/schema-core';
import { Archive, type OwnedJob } from './archive.js';
import { Execution } from './execution.js';
import { createJob } from './job.js';
import { Storage } from './output/storage.js';
import { Transcript } from './output/transcript.js';
import { Queue } from './queue.js';
import type { Job, JobLimits, JobRequest, Jobs } from './types.js';

/** Makes a set of jobs. It starts nothing, touches no file and keeps no process alive until a call needs it to. */
export function createJobs(limits: JobLimits = {}): Jobs {
  const { maxRunning = 8, maxPerCaller = 64, maxQueued = 1024, maxKept = 64, keepSeconds = 1800 } = limits;
  const { maxOutputBytes = 2 ** 29, maxStoredBytes = 2 ** 31, jobTool: tool = 'job' } = limits;
  for (const [name, limit] of Object.entries({ maxRunning, maxPerCaller, maxQueued, maxKept })) {
    if (!(limit >= 1)) throw setupError('invalid_limit', `"${name}" is ${limit}, and must be at least 1.`);
  }
  const queue = new Queue(maxRunning);
  const archive = new Archive(maxKept, keepSeconds);
  const makeRoom = (): boolean => archive.makeRoom();
  const storage = new Storage({ maxBytesEach: maxOutputBytes, maxBytes: maxStoredBytes, makeRoom });
  const live = new Map<string, OwnedJob & { readonly execution: Execution }>();
  let isClosed = false;

  function start(request: JobRequest): Job | Failure {
    const { caller, group, output, mergesStreams } = request;
    const refusal = whyBusy(caller);
    if (refusal) return { status: 'refused', code: 'busy', message: refusal };
    const id = crypto.randomUUID().replace('-', '').slice(0, 12);
    const transcript = new Transcript(storage);
    const execution = new Execution(request, transcript);
    const job = createJob(
      execution,
      { id, tool, transcript, storage, output, mergesStreams, maxBytes: request.maxReportBytes },
      (isNeeded) => used(id, isNeeded),
    );
    const entry = { caller, job, spool: transcript.spool };
    const isHeld = (): boolean => execution.hold !== undefined;
    let hasWaited = false;
    const ticket = { caller, group, isHeld, start: () => void execution.start(hasWaited) };

    live.set(id, { ...entry, execution });
    void execution.done.then(() => {
      live.delete(id);
      archive.keep(entry, { isRead: false });
      queue.leave(ticket);
    });
    if (request.hold) void execution.waitFor(request.hold).then(() => queue.advance());
    queue.join(ticket);
    hasWaited = true;
    return job;
  }

  function whyBusy(caller: string): string | undefined {
    if (isClosed) return 'The server is shutting down.';
    if (queue.waiting >= maxQueued) return `The server has ${maxQueued} calls waiting. Try again later.`;
    if (queue.heldBy(caller) < maxPerCaller) return undefined;
    return `You have ${maxPerCaller} calls running or waiting. Wait for one, or cancel one with "${tool}", and try again.`;
  }

  function used(id: string, isNeeded: boolean): void {
    const entry = archive.get(id);
    if (entry && isNeeded) archive.keep(entry, { isRead: true });
    else archive.drop(id);
  }

  function find(caller: string, id: string): Job | undefined {
    const entry = live.get(id) ?? archive.get(id);
    return entry?.caller === caller ? entry.job : undefined;
  }

  async function close({ drainSeconds = 0 }: { readonly drainSeconds?: number } = {}): Promise<void> {
    isClosed = true;
    const executions = [...live.values()].map(({ execution }) => execution);
    if (drainSeconds > 0) await Promise.all(executions.map((execution) => execution.wait(drainSeconds)));
    await Promise.all(executions.map((execution) => execution.cancel()));
    archive.clear();
    await storage.close();
  }

  return { start, find, close };
}
