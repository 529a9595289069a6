import { setTimeout as delay } from 'node:timers/promises';
import { type CallContext, type Failure, messageOf } from '@verbport/schema-core';
import type { Result, Task } from '../messages.js';
import type { FunctionHost, Started } from './host.js';
import type { Hosts, Ready } from './hosts.js';
import { forced, NEVER_STARTED, stopped } from './outcomes.js';

/** One task, and the limits on it. */
export interface TaskRun {
  readonly task: Task;
  readonly context: CallContext;
  readonly timeoutSeconds: number;
  /** Why this host must not run it, if it must not. */
  readonly objection: (host: FunctionHost) => Failure | undefined;
}

const GRACE_MS = 1000;
const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** Runs a task to its end, its timeout or its cancellation. It never rejects. */
export function runTask(hosts: Hosts, run: TaskRun): Promise<Result> {
  const { signal } = run.context;
  return new Promise((resolve) => {
    const giveUp = (): void => resolve({ outcome: NEVER_STARTED });
    if (signal.aborted) return giveUp();
    signal.addEventListener('abort', giveUp);
    const begin = (ready: Ready): void => {
      signal.removeEventListener('abort', giveUp);
      if (!signal.aborted) resolve(startOn(ready, hosts, run));
    };
    hosts.take(begin).catch((error) => {
      const message = `The module could not be loaded. ${messageOf(error)}`;
      resolve({ outcome: { status: 'refused', code: 'spawn_failed', message } });
    });
  });
}

async function startOn({ host, note }: Ready, hosts: Hosts, run: TaskRun): Promise<Result> {
  const { task, context, objection } = run;
  const refusal = objection(host);
  if (refusal) return { outcome: refusal };
  const notes = task.type === 'execute' ? [hosts.takeLoss(), note] : [];
  for (const text of notes) if (text) context.write('stderr', `${text}\n`);
  const started = host.start(task, context);
  const ending = await firstEnding(started, run);
  return 'outcome' in ending ? ending : { outcome: await stop(started, ending) };
}

function firstEnding({ result }: Started, { context, timeoutSeconds }: TaskRun): Promise<Result | Failure> {
  return new Promise((resolve) => {
    const cancel = (): void => settle(stopped('cancelled', 'Cancelled.'));
    const timeOut = (): void => settle(stopped('timeout', `Timed out after ${timeoutSeconds} s.`));
    const timer = setTimeout(timeOut, Math.min(timeoutSeconds * 1000, LONGEST_TIMER_MS));
    function settle(ending: Result | Failure): void {
      clearTimeout(timer);
      context.signal.removeEventListener('abort', cancel);
      resolve(ending);
    }
    context.signal.addEventListener('abort', cancel);
    void result.then(settle);
  });
}

/** Asks a task to stop. One that does not can only be stopped with its process. */
async function stop(started: Started, failure: Failure): Promise<Failure> {
  started.abort();
  const result = await Promise.race([started.result, delay(GRACE_MS)]);
  if (result?.outcome.status === 'refused') return result.outcome;
  if (result) return failure;
  await started.abandon();
  return forced(failure);
}
