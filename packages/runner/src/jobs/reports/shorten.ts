import { Excerpt } from '../output/excerpt.js';
import { describeSize, firstCharacters, joinLines } from '../output/text.js';
import { notableLines, routineWords } from './notable-lines.js';
import type { StreamSection } from './sections.js';
import { callTo, type ReportedJob } from './subject.js';

const LONG_LINE = /(?<![^\n])[^\n]{2000,}/g;
const MIN_CLIPPED_CHARACTERS = 500;
const CLIP_MARK_CHARACTERS = 60;
/** Long lines are clipped in memory, so only up to this size. */
const MAX_CLIP_BYTES = 8 * 2 ** 20;
/** Of output that says the same on every line, this much is enough. */
const ROUTINE_CHARACTERS = 3000;

/** A section with its long lines clipped. `byteOf` maps a byte of the excerpt to that of the section. */
interface Clipped {
  readonly excerpt: Excerpt;
  readonly byteOf: (byte: number) => number;
}

/** A section that is too long, within this room: long lines are clipped first, and then the middle goes. */
export function shorten(subject: ReportedJob, section: StreamSection, room: number): string {
  const readOn = (byte: number): string =>
    `Read on with ${callTo(subject, 'read', { offset: section.offsetOf(byte) })}, or search with "grep".`;
  const { excerpt, byteOf } = clipLongLines(section, room) ?? { excerpt: section.excerpt, byteOf: (byte) => byte };
  if (excerpt.length <= room) return joinLines([excerpt.head, `[Long lines are clipped. ${readOn(0)}]`]);

  const widest = excerpt.cut(room);
  const routine = routineWords(widest.head + widest.tail);
  // The ends get what the lines between them leave, and those are sought between the shortest ends that could be.
  const shortest = excerpt.cut(Math.min(routine ? ROUTINE_CHARACTERS : room, Math.max(room / 2, room - 4000)));
  const blocks = section.blocks(byteOf(shortest.headBytes), byteOf(shortest.headBytes + shortest.omittedBytes));
  const notable = firstCharacters(notableLines(blocks, routine).join('\n'), Math.floor(room / 2) - 100);
  const { head, tail, headBytes, omittedBytes } = routine || notable ? shortest : widest;
  const omitted = byteOf(headBytes + omittedBytes) - byteOf(headBytes);
  const marker = `[… ${describeSize(omitted)} left out. ${readOn(byteOf(headBytes))} …]`;
  return joinLines([head, marker, notable && `[These lines in it stand out:]\n${notable}\n[…]`, tail]);
}

function clipLongLines({ excerpt: whole, blocks, offsetOf }: StreamSection, room: number): Clipped | undefined {
  const { head, tail } = whole.cut(room);
  if (whole.bytes > MAX_CLIP_BYTES || (head.search(LONG_LINE) < 0 && tail.search(LONG_LINE) < 0)) return undefined;
  const text = [...blocks(0, whole.bytes)].join('');
  // Of a single line, such as JSON, the end is worth as much as the start.
  if (text.length !== whole.length || !text.trimEnd().includes('\n')) return undefined;
  const lines = [...text.matchAll(LONG_LINE)];
  const spare = lines.reduce((left, [line]) => left + line.length, room - text.length);
  const width = Math.max(MIN_CLIPPED_CHARACTERS, Math.floor(spare / lines.length) - CLIP_MARK_CHARACTERS);

  const excerpt = new Excerpt();
  const append = (part: string): void => excerpt.append(part, Buffer.byteLength(part));
  const shifts: { readonly from: number; readonly by: number }[] = [];
  let copied = 0;
  let shift = 0;
  for (const { 0: line, index } of lines.filter(([line]) => line.length > width + CLIP_MARK_CHARACTERS)) {
    const kept = firstCharacters(line, width);
    append(text.slice(copied, index) + kept);
    const lost = Buffer.byteLength(line.slice(kept.length));
    const mark = `[… ${lost} more bytes, from offset ${offsetOf(excerpt.bytes + shift)}]`;
    append(mark);
    shift += lost - Buffer.byteLength(mark);
    shifts.push({ from: excerpt.bytes, by: shift });
    copied = index + line.length;
  }
  append(text.slice(copied));
  return { excerpt, byteOf: (byte) => byte + (shifts.findLast(({ from }) => from <= byte)?.by ?? 0) };
}
