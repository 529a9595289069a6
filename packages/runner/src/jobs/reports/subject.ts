import type { Outcome } from '@verbport/schema-core';
import { REPORT_CHARACTERS } from '../output/excerpt.js';
import type { Storage } from '../output/storage.js';
import type { Transcript } from '../output/transcript.js';
import type { Report } from '../types.js';

/** The job that a report is about. */
export interface ReportedJob {
  readonly id: string;
  /** The tool that its reader calls for more. */
  readonly tool: string;
  readonly transcript: Transcript;
  readonly storage: Storage;
  readonly output?: 'text' | 'json';
  readonly mergesStreams?: boolean;
  readonly maxBytes?: number;
}

/** The most that a report on this job may hold. */
export function reportRoom({ maxBytes = Infinity }: ReportedJob): number {
  return Math.min(REPORT_CHARACTERS, maxBytes);
}

/** The tool call that does something more with a job, written so that it can be copied. */
export function callTo(subject: ReportedJob, action: 'wait' | 'read', more: object = {}): string {
  return `${subject.tool} ${JSON.stringify({ id: subject.id, action, ...more })}`;
}

/** The fields of a report that say how its call stands. */
export function standing(outcome: Outcome | undefined): Pick<Report, 'status' | 'code' | 'exitCode'> {
  if (!outcome) return { status: 'running' };
  const { status, exitCode } = outcome;
  return { status, ...(status !== 'ok' && { code: outcome.code }), ...(exitCode !== undefined && { exitCode }) };
}

/** Says what part of the output was not stored, if any, and why. */
export function storageNote({ spool }: Transcript): string | undefined {
  return spool.stoppedBy && `[Only the first ${spool.stored} of ${spool.size} bytes are stored: ${spool.stoppedBy}.]`;
}
