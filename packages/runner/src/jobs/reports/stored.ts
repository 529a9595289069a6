import { messageOf, type Outcome } from '@verbport/schema-core';
import { parseExactly } from '../json/parse-exactly.js';
import { grep, MAX_NEEDLE_CHARACTERS } from '../output/grep.js';
import { readPage } from '../output/page.js';
import type { Spool } from '../output/spool.js';
import { clip, joinLines } from '../output/text.js';
import type { ReadOptions, Report } from '../types.js';
import { select } from './selection.js';
import { callTo, type ReportedJob, reportRoom, standing, storageNote } from './subject.js';

/** A page or a list of matches. `isWhole` means that the text is all that is stored, and nothing else. */
export interface StoredText {
  readonly text: string;
  readonly isWhole: boolean;
}

/** Answers a `read`. Its status is the job's, so that a failed job is never taken for a good one. */
export async function storedReport(
  subject: ReportedJob,
  outcome: Outcome | undefined,
  options: ReadOptions,
): Promise<Report> {
  const { fields = [] } = options;
  const fault = faultOf(options, outcome);
  const selection = fault || fields.length === 0 ? undefined : await select(subject, fields);
  const spool = selection ? selection.spool : subject.transcript.spool;
  const refuse = (code: string, text = ''): Report => ({ status: 'refused', code, job: subject.id, text });
  if (fault || !spool) return refuse('invalid_arguments', fault ?? selection?.problem);

  const problem = selection?.problem && `[${selection.problem}]`;
  const notes = joinLines([problem, storageNote(subject.transcript), stateNote(subject, outcome)]);
  try {
    const { text, isWhole } = await readStored(
      subject,
      spool,
      options,
      reportRoom(subject) - Buffer.byteLength(notes) - 1,
    );
    const parsed = selection && isWhole && !notes ? parseExactly(text) : undefined;
    return { ...standing(outcome), job: subject.id, text: joinLines([text, notes]), ...parsed };
  } catch (error) {
    return refuse('output_lost', `The stored output of job ${subject.id} can no longer be read: ${messageOf(error)}.`);
  } finally {
    selection?.spool?.discard();
  }
}

/** Pages or searches a spool within this many characters, and says how to go on. */
export async function readStored(
  subject: ReportedJob,
  spool: Spool,
  options: ReadOptions,
  room: number,
): Promise<StoredText> {
  const { offset: asked = 0, grep: needle, fields } = options;
  const offset = asked < 0 ? Math.max(0, spool.stored + asked) : asked;
  const goOn = (next: number): string => callTo(subject, 'read', { offset: next, grep: needle || undefined, fields });
  const textRoom = room - goOn(spool.stored).length - 200;
  if (offset >= spool.stored) {
    return { text: `[Nothing at offset ${offset}: the output is ${spool.stored} bytes.]`, isWhole: false };
  }
  if (needle) {
    const { lines, next } = await grep(spool, needle, offset, textRoom);
    const count = `${lines.length} ${lines.length === 1 ? 'match' : 'matches'}, each after its offset`;
    const summary =
      lines.length > 0 ? count : `No match in bytes ${offset} to ${spool.stored}. The search is for plain text`;
    const more = next === undefined ? '' : ` For more: ${goOn(next)}`;
    return { text: [...lines, `[${summary}.${more}]`].join('\n'), isWhole: false };
  }
  const { text, start, end } = readPage(spool, offset, textRoom);
  if (start === 0 && end === spool.stored) return { text, isWhole: true };
  const more = end < spool.stored ? `Next: ${goOn(end)}` : 'That is the end.';
  // Always on a new line, so that a page is exactly what comes before the last line feed.
  return { text: `${text}\n[Bytes ${start} to ${end} of ${spool.stored}. ${more}]`, isWhole: false };
}

function faultOf({ offset = 0, grep: needle = '', fields = [] }: ReadOptions, outcome?: Outcome): string | undefined {
  if (!Number.isSafeInteger(offset)) return '"offset" must be a whole number of bytes.';
  if (needle.length > MAX_NEEDLE_CHARACTERS || needle.includes('\n')) {
    return `"grep" must be one line of at most ${MAX_NEEDLE_CHARACTERS} characters. Search for a part of it.`;
  }
  return fields.length > 0 && !outcome
    ? 'Fields can be selected once the job has ended. Wait for it first.'
    : undefined;
}

function stateNote(subject: ReportedJob, outcome: Outcome | undefined): string | undefined {
  if (outcome) return outcome.status === 'ok' ? undefined : `[${clip(outcome.message, 300)}]`;
  const unfinished = joinLines([subject.transcript.unfinished('stdout'), subject.transcript.unfinished('stderr')]);
  return unfinished
    ? `[The job has not ended. It is in the middle of a line:]\n${unfinished}`
    : '[The job has not ended.]';
}
