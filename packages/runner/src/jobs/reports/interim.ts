import type { Report } from '../types.js';
import { layOut } from './sections.js';
import { callTo, type ReportedJob } from './subject.js';

/** The report on a job that still waits for its turn. */
export function queuedReport(subject: ReportedJob): Report {
  const text =
    `Not started yet: job ${subject.id} is queued behind other calls, and will run when one of them ends. ` +
    `Do not repeat the call. Use ${callTo(subject, 'wait')} for its result, or "cancel" it or a job that is running.`;
  return { status: 'running', job: subject.id, text };
}

/** The report on a running job, with the output that is new. `unfinished` holds the open lines that are new too. */
export function runningReport(
  subject: ReportedJob,
  seconds: number,
  unfinished: Readonly<Record<'stdout' | 'stderr', string>>,
): Report {
  const { stdout, stderr } = subject.transcript.channels;
  const sections = [
    { ...stdout.takeFresh(), label: '[stdout]', unfinished: unfinished.stdout },
    { ...stderr.takeFresh(), label: '[stderr]', unfinished: unfinished.stderr },
  ];
  const isQuiet = sections.every((section) => section.excerpt.length === 0 && !section.unfinished);
  const opening =
    `Still running after ${Math.round(seconds)} s, as job ${subject.id}${isQuiet ? ', with no new output' : ''}. ` +
    `Use ${callTo(subject, 'wait')} for more, or "cancel" to end it.`;
  return { status: 'running', job: subject.id, text: layOut(subject, sections, { opening }).text };
}
