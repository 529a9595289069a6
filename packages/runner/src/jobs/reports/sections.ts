import type { Excerpt } from '../output/excerpt.js';
import { REPORT_CHARACTERS } from '../output/excerpt.js';
import { describeSize, joinLines } from '../output/text.js';
import { callTo, type Subject, storageNote } from './subject.js';

/** What one stream has to show. */
export interface Section {
  readonly label?: string;
  readonly excerpt: Excerpt;
  /** Where a byte of the excerpt lies in the stored output. */
  readonly offsetOf: (byte: number) => number;
  /** Its last line, while that may still change. */
  readonly unfinished?: string;
}

/** The text around the sections. `ifCut` is only worked out when something is left out. */
export interface Frame {
  readonly opening?: string;
  readonly closing?: string;
  readonly ifCut?: () => string | undefined;
}

// A label, and the line that stands for what was left out.
const MARKER_CHARACTERS = 200;

/** Lays out a report within its limit. Short sections stay whole, and long ones share the rest of the room equally. */
export function layOut(subject: Subject, all: readonly Section[], frame: Frame): { text: string; isCut: boolean } {
  const sections = all.filter(({ excerpt, unfinished }) => excerpt.length > 0 || unfinished);
  const whole = joinLines([frame.opening, ...sections.map((one) => show(subject, one, Infinity)), frame.closing]);
  const fits =
    whole.length <= REPORT_CHARACTERS && sections.every(({ excerpt }) => excerpt.head.length === excerpt.length);
  if (fits) return { text: whole, isCut: false };

  const closing = joinLines([frame.closing, frame.ifCut?.(), storageNote(subject.transcript)]);
  const fixed = sections.reduce((sum, one) => sum + (one.unfinished?.length ?? 0) + MARKER_CHARACTERS, 0);
  let room = REPORT_CHARACTERS - (frame.opening?.length ?? 0) - closing.length - fixed - 3 * subject.tool.length;
  const shares = new Map<Section, number>();
  for (const section of sections.toSorted((a, b) => a.excerpt.length - b.excerpt.length)) {
    const share = Math.min(section.excerpt.length, Math.floor(room / (sections.length - shares.size)));
    shares.set(section, share);
    room -= share;
  }
  const shown = sections.map((section) => show(subject, section, shares.get(section) ?? 0));
  return { text: joinLines([frame.opening, ...shown, closing]), isCut: true };
}

function show(subject: Subject, section: Section, room: number): string {
  const { label, excerpt, offsetOf, unfinished = '' } = section;
  if (excerpt.length <= room) return joinLines([label, excerpt.head + unfinished]);
  const { head, tail, headBytes, omittedBytes } = excerpt.cut(room);
  const read = callTo(subject, 'read', { offset: offsetOf(headBytes) });
  const marker = `[… ${describeSize(omittedBytes)} left out. Read on with ${read}, or search with "grep". …]`;
  return joinLines([label, head, marker, tail + unfinished]);
}
