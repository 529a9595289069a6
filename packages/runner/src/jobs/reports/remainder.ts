import { Excerpt } from '../output/excerpt.js';
import type { StreamSection } from './sections.js';
import { type ReportedJob, reportRoom } from './subject.js';

/** The output of a finished job that no interim report gave. */
export interface Remainder {
  /** What it returned, or else its stdout. It has no label. */
  readonly result: StreamSection;
  /** What it printed beside that. */
  readonly beside: readonly StreamSection[];
  /** Both printed streams, under their labels. */
  readonly printed: readonly StreamSection[];
  /** Both as one section with no label, where the job asks for that and all of its output fits in a report. */
  readonly merged?: readonly [StreamSection];
}

/** Takes what is left to report of a finished job. */
export function takeRemainder(subject: ReportedJob): Remainder {
  const { channels } = subject.transcript;
  const value = channels.value.takeFresh();
  const stdout = channels.stdout.takeFresh();
  const stderr = { ...channels.stderr.takeFresh(), label: '[stderr]' };
  const printed = [{ ...stdout, label: '[stdout]' }, stderr];
  if (value.excerpt.length > 0) return { result: value, beside: printed, printed };
  const merged = merge(subject, stdout.excerpt.bytes + stderr.excerpt.bytes);
  return { result: stdout, beside: [stderr], printed, merged };
}

function merge(subject: ReportedJob, unreported: number): [StreamSection] | undefined {
  const { spool } = subject.transcript;
  const isAllThere = unreported === spool.size && spool.size === spool.stored;
  if (!subject.mergesStreams || subject.output === 'json' || !isAllThere || spool.size > reportRoom(subject)) {
    return undefined;
  }
  const bytes = spool.read(0, spool.size);
  const excerpt = new Excerpt();
  excerpt.append(bytes.toString(), bytes.length);
  return [{ excerpt, offsetOf: (byte) => byte, blocks: (from, to) => [bytes.toString('utf8', from, to)] }];
}
