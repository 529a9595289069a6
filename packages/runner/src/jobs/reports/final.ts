import { type Failure, type Outcome, refusalText, type Success } from '@verbport/schema-core';
import { outline } from '../json/outline.js';
import { type ParsedJson, parseExactly } from '../json/parse-exactly.js';
import { REPORT_CHARACTERS } from '../output/excerpt.js';
import { joinLines } from '../output/text.js';
import type { Report } from '../types.js';
import type { Remainder } from './remainder.js';
import { layOut, type StreamSection } from './sections.js';
import { listNames, resultChannel, type Selection, select } from './selection.js';
import { readStored } from './stored.js';
import { callTo, type ReportedJob, reportRoom, standing } from './subject.js';

// Leaves a part of the report for what was printed beside the result.
const SELECTION_SHARE = 5 / 6;
// A long failure is read for its errors and its end, so it gets less room than a long answer.
const CUT_FAILURE_CHARACTERS = REPORT_CHARACTERS / 2;

/** The report on a finished job. A short success is its output and nothing else. */
export async function finalReport(
  subject: ReportedJob,
  outcome: Outcome,
  remainder: Remainder,
  fields: readonly string[],
): Promise<Report> {
  if (outcome.status !== 'ok') return failureReport(subject, outcome, remainder);
  if (fields.length === 0) return successReport(subject, outcome, remainder);
  const selection = await select(subject, fields);
  if (!selection.isJson) return successReport(subject, outcome, remainder, selection.problem);
  try {
    return await selectionReport(subject, outcome, remainder, { ...selection, fields });
  } catch {
    return successReport(subject, outcome, remainder, 'No fields were selected: the stored output is gone.');
  } finally {
    selection.spool?.discard();
  }
}

function failureReport(subject: ReportedJob, outcome: Failure, { printed, merged }: Remainder): Report {
  // Its reason may lie in output that an earlier report gave, so say where that is.
  const earlier = printed.reduce((bytes, { excerpt }) => bytes - excerpt.bytes, subject.transcript.spool.size);
  const closing = earlier > 0 ? `[${earlier} bytes came before. For all of it: ${callTo(subject, 'read')}]` : undefined;
  const opening = outcome.status === 'refused' ? refusalText(outcome.message) : outcome.message;
  return report(
    subject,
    outcome,
    layOut(subject, merged ?? printed, {
      opening,
      closing: joinLines([closing, encodingNote(subject)]),
      roomIfCut: CUT_FAILURE_CHARACTERS,
    }),
  );
}

function successReport(subject: ReportedJob, outcome: Success, remainder: Remainder, problem?: string): Report {
  const { result, beside, merged = [result, ...beside] } = remainder;
  const parsed = problem ? undefined : structureOf(subject, outcome);
  const note = problem ?? (parsed === 'not-json' ? 'This was declared to be JSON, but is not.' : undefined);
  const closing = joinLines([note && `[${note}]`, encodingNote(subject)]);
  const { text, isCut } = layOut(subject, merged, {
    closing,
    ifCut: () => fieldsHint(subject, result),
  });
  const shown = report(subject, outcome, { text: text || silence(subject, outcome), isCut });
  return typeof parsed === 'object' && !isCut
    ? { ...shown, ...structured(parsed, layOut(subject, beside, { closing }).text) }
    : shown;
}

async function selectionReport(
  subject: ReportedJob,
  outcome: Success,
  { beside }: Remainder,
  { spool, problem, fields }: Selection & { readonly fields: readonly string[] },
): Promise<Report> {
  const retry =
    problem && `[${problem} The call succeeded: select again with ${callTo(subject, 'read', { fields: ['…'] })}]`;
  const reading =
    spool && (await readStored(subject, spool, { fields }, Math.floor(reportRoom(subject) * SELECTION_SHARE)));
  const { text, isCut } = layOut(subject, beside, { opening: joinLines([reading?.text, retry]) });
  if (!reading?.isWhole || problem || isCut) return report(subject, outcome, { text, isCut: true });
  return { ...standing(outcome), text, ...structured(parseExactly(reading.text), layOut(subject, beside, {}).text) };
}

/** What was returned, or the parsed output of a source that prints JSON, if that is short enough to send. */
function structureOf(subject: ReportedJob, { value }: Success): ParsedJson | 'not-json' | undefined {
  if (value !== undefined) return { value };
  const channel = resultChannel(subject);
  if (subject.output !== 'json' || !channel.isWhole || channel.bytes > 3 * REPORT_CHARACTERS) return undefined;
  let text = '';
  try {
    for (const block of channel.blocks()) text += block;
  } catch {
    return undefined;
  }
  return text.trim() === '' || text.length > REPORT_CHARACTERS ? undefined : (parseExactly(text) ?? 'not-json');
}

function structured(parsed: ParsedJson | undefined, beside: string): Pick<Report, 'value' | 'beside'> {
  return { ...parsed, ...(parsed?.value !== undefined && beside && { beside }) };
}

function encodingNote({ transcript: { failedEncoding } }: ReportedJob): string | undefined {
  const advice = `If the program prints another encoding, set the source's "encoding".`;
  return failedEncoding && `[Some bytes are not valid ${failedEncoding}, and were replaced. ${advice}]`;
}

function fieldsHint(subject: ReportedJob, { excerpt }: StreamSection): string | undefined {
  const paths = resultChannel(subject).isWhole ? outline(excerpt.head) : [];
  if (paths.length === 0) return undefined;
  return `[This is JSON: to get only what you need, add "fields" to the read. It has ${listNames(paths)}.]`;
}

function silence({ transcript }: ReportedJob, { exitCode }: Success): string {
  const said = transcript.spool.size > 0 ? 'done; no more output' : 'no output';
  return exitCode ? `(${said}; exit status ${exitCode})` : `(${said})`;
}

function report(subject: ReportedJob, outcome: Outcome, { text, isCut }: { text: string; isCut: boolean }): Report {
  const { images } = subject.transcript;
  return { ...standing(outcome), ...(isCut && { job: subject.id }), text, ...(images.length > 0 && { images }) };
}
