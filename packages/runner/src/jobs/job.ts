import type { Execution } from './execution.js';
import { finalReport } from './reports/final.js';
import { heldReport } from './reports/held.js';
import { queuedReport, runningReport } from './reports/interim.js';
import { type Remainder, takeRemainder } from './reports/remainder.js';
import { storedReport } from './reports/stored.js';
import type { ReportedJob } from './reports/subject.js';
import type { Job, ReadOptions, Report, WaitOptions } from './types.js';

/** The caller's view of an execution. `onReport` hears whether the job is still needed after each report. */
export function createJob(execution: Execution, subject: ReportedJob, onReport: (isNeeded: boolean) => void): Job {
  const { transcript } = execution;
  const shownLines = { stdout: '', stderr: '' };
  let chosenFields: readonly string[] = [];
  let remainder: Remainder | undefined;
  let isIdKnown = false;

  async function wait({ seconds, signal, onProgress, fields }: WaitOptions): Promise<Report> {
    chosenFields = fields ?? chosenFields;
    const stopListening = onProgress && !execution.outcome ? execution.progress.listen(onProgress) : undefined;
    await execution.wait(seconds, signal);
    stopListening?.();
    // Nobody will read this answer, so it must not use up any output.
    if (signal?.aborted && !execution.outcome) {
      return { status: 'running', job: subject.id, text: `The wait was stopped. Job ${subject.id} goes on.` };
    }
    return deliver(await report());
  }

  async function read(options: ReadOptions): Promise<Report> {
    if (execution.hold) return deliver(await report());
    transcript.settle();
    return deliver(await storedReport(subject, execution.outcome, options));
  }

  async function cancel(): Promise<Report> {
    await execution.cancel();
    return deliver(await report());
  }

  async function report(): Promise<Report> {
    const { outcome, startedAt } = execution;
    if (outcome) {
      remainder ??= takeRemainder(subject);
      return finalReport(subject, outcome, remainder, chosenFields);
    }
    if (execution.hold) return heldReport(subject, execution.hold);
    if (startedAt === undefined) return queuedReport(subject);
    transcript.settle();
    const seconds = (performance.now() - startedAt) / 1000;
    return runningReport(subject, seconds, { stdout: changedLine('stdout'), stderr: changedLine('stderr') });
  }

  function changedLine(stream: 'stdout' | 'stderr'): string {
    const before = shownLines[stream];
    shownLines[stream] = transcript.unfinished(stream);
    return shownLines[stream] === before ? '' : shownLines[stream];
  }

  function deliver(delivered: Report): Report {
    isIdKnown ||= delivered.job !== undefined;
    onReport(isIdKnown);
    return delivered;
  }

  return { id: subject.id, done: execution.done, wait, read, cancel };
}
