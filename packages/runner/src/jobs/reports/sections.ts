import type { FreshOutput } from '../output/channel.js';
import { REPORT_CHARACTERS } from '../output/excerpt.js';
import { joinLines } from '../output/text.js';
import { shorten } from './shorten.js';
import { type ReportedJob, reportRoom, storageNote } from './subject.js';

/** What one stream has to show. */
export interface StreamSection extends FreshOutput {
  readonly label?: string;
  /** Its last line, while that may still change. */
  readonly unfinished?: string;
}

/** The text around the sections. `ifCut` is only worked out when something is left out. */
export interface ReportFrame {
  readonly opening?: string;
  readonly closing?: string;
  readonly ifCut?: () => string | undefined;
  readonly roomIfCut?: number;
}

// A label, and the line that stands for what was left out.
const MARKER_CHARACTERS = 200;

/** Lays out a report within its limit. Short sections stay whole, and long ones share the rest of the room equally. */
export function layOut(
  subject: ReportedJob,
  all: readonly StreamSection[],
  frame: ReportFrame,
): { text: string; isCut: boolean } {
  const sections = all.filter(({ excerpt, unfinished }) => excerpt.length > 0 || unfinished);
  const whole = joinLines([frame.opening, ...sections.map((one) => show(subject, one, Infinity)), frame.closing]);
  const { maxBytes = Infinity } = subject;
  const isAllThere = sections.every(({ excerpt }) => excerpt.head.length === excerpt.length);
  if (isAllThere && whole.length <= REPORT_CHARACTERS && Buffer.byteLength(whole) <= maxBytes) {
    return { text: whole, isCut: false };
  }
  const closing = joinLines([frame.closing, frame.ifCut?.(), storageNote(subject.transcript)]);
  const fixed = sections.reduce((sum, one) => sum + (one.unfinished?.length ?? 0) + MARKER_CHARACTERS, 0);
  const most = Math.min(reportRoom(subject), frame.roomIfCut ?? Infinity);
  let room = most - (frame.opening?.length ?? 0) - closing.length - fixed - 3 * subject.tool.length;
  for (;;) {
    const text = joinLines([frame.opening, ...share(subject, sections, room), closing]);
    // A character may take three bytes.
    if (Buffer.byteLength(text) <= maxBytes || room < MARKER_CHARACTERS) return { text, isCut: true };
    room = Math.floor(room * 0.6);
  }
}

function share(subject: ReportedJob, sections: readonly StreamSection[], room: number): string[] {
  const shares = new Map<StreamSection, number>();
  let left = Math.max(0, room);
  for (const section of sections.toSorted((a, b) => a.excerpt.length - b.excerpt.length)) {
    const share = Math.min(section.excerpt.length, Math.floor(left / (sections.length - shares.size)));
    shares.set(section, share);
    left -= share;
  }
  return sections.map((section) => show(subject, section, shares.get(section) ?? 0));
}

function show(subject: ReportedJob, section: StreamSection, room: number): string {
  const { label, excerpt, unfinished = '' } = section;
  return joinLines([label, (excerpt.length <= room ? excerpt.head : shorten(subject, section, room)) + unfinished]);
}
