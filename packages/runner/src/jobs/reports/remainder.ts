import type { Section } from './sections.js';
import type { Subject } from './subject.js';

/** The output of a finished job that no interim report gave. */
export interface Remainder {
  /** What it returned, or else its stdout. It has no label. */
  readonly result: Section;
  /** What it printed beside that. */
  readonly beside: readonly Section[];
  /** Both printed streams, under their labels. */
  readonly printed: readonly Section[];
}

/** Takes what is left to report of a finished job. */
export function takeRemainder({ transcript: { channels } }: Subject): Remainder {
  const value = channels.value.takeFresh();
  const stdout = channels.stdout.takeFresh();
  const stderr = { ...channels.stderr.takeFresh(), label: '[stderr]' };
  const printed = [{ ...stdout, label: '[stdout]' }, stderr];
  if (value.excerpt.length > 0) return { result: value, beside: printed, printed };
  return { result: stdout, beside: [stderr], printed };
}
