import type { JobHold, Report } from '../types.js';
import { callTo, type ReportedJob } from './subject.js';

/** The report on a job that may not start yet. */
export function heldReport(subject: ReportedJob, { code, message }: JobHold): Report {
  const text =
    `${message}\nNot started yet: it waits as job ${subject.id}. ` +
    `Do not repeat the call. Use ${callTo(subject, 'wait')} for its result, or "cancel" to withdraw it.`;
  return { status: 'running', code, job: subject.id, text };
}
