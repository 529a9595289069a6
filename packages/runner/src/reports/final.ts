import type { Outcome, Success } from '@verbport/schema-core';
import type { Report } from '../jobs/types.js';
import { outline } from '../json/outline.js';
import { type Parsed, parseExactly } from '../json/parse-exactly.js';
import { REPORT_CHARACTERS } from '../output/excerpt.js';
import { describeSize, joinLines } from '../output/text.js';
import { layOut, type Section } from './sections.js';
import { listNames, resultChannel, type Selection, select } from './selection.js';
import { readStored } from './stored.js';
import { callTo, type Subject, standing } from './subject.js';

/** The output that no interim report gave. */
export type Remainder = Readonly<Record<'value' | 'stdout' | 'stderr', Section>>;

// Leaves a part of the report for what was printed beside the result.
const SELECTION_CHARACTERS = REPORT_CHARACTERS - 4000;

/** Takes what is left to report of a finished job. */
export function takeRemainder({ transcript: { channels } }: Subject): Remainder {
  return {
    value: channels.value.takeFresh(),
    stdout: channels.stdout.takeFresh(),
    stderr: channels.stderr.takeFresh(),
  };
}

/** The report on a finished job. A short success is its output and nothing else. */
export async function finalReport(
  subject: Subject,
  outcome: Outcome,
  remainder: Remainder,
  fields: readonly string[],
): Promise<Report> {
  if (outcome.status !== 'ok')
    return report(
      subject,
      outcome,
      layOut(subject, printed(remainder), { opening: outcome.message, closing: earlierNote(subject, remainder) }),
    );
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

async function successReport(
  subject: Subject,
  outcome: Success,
  remainder: Remainder,
  problem?: string,
): Promise<Report> {
  const hasValue = remainder.value.excerpt.length > 0;
  const result = hasValue ? remainder.value : remainder.stdout;
  const parsed = problem ? undefined : await structureOf(subject, outcome);
  const note = problem ?? (parsed === 'not-json' ? 'This was declared to be JSON, but is not.' : undefined);
  const { text, isCut } = layOut(subject, [result, ...printed(remainder).slice(hasValue ? 0 : 1)], {
    closing: note && `[${note}]`,
    ifCut: () => fieldsHint(subject, result),
  });
  const shown = report(subject, outcome, { text: text || silence(subject, outcome), isCut });
  return typeof parsed === 'object' && !isCut ? { ...shown, ...parsed } : shown;
}

async function selectionReport(
  subject: Subject,
  outcome: Success,
  remainder: Remainder,
  { spool, problem, fields }: Selection & { readonly fields: readonly string[] },
): Promise<Report> {
  const retry =
    problem && `[${problem} The call succeeded: select again with ${callTo(subject, 'read', { fields: ['…'] })}]`;
  const reading = spool && (await readStored(subject, spool, { fields }, SELECTION_CHARACTERS));
  const beside = printed(remainder).slice(remainder.value.excerpt.length > 0 ? 0 : 1);
  const { text, isCut } = layOut(subject, beside, { opening: joinLines([reading?.text, retry]) });
  if (!reading?.isWhole || problem || isCut) return report(subject, outcome, { text, isCut: true });
  return { ...standing(outcome), text, ...parseExactly(reading.text) };
}

/** What was returned, or the parsed output of a source that prints JSON, if that is short enough to send. */
async function structureOf(subject: Subject, { value }: Success): Promise<Parsed | 'not-json' | undefined> {
  if (value !== undefined) return { value };
  const channel = resultChannel(subject);
  if (subject.output !== 'json' || !channel.isWhole || channel.bytes > 3 * REPORT_CHARACTERS) return undefined;
  let text = '';
  try {
    for await (const block of channel.blocks()) text += block;
  } catch {
    return undefined;
  }
  return text.trim() === '' || text.length > REPORT_CHARACTERS ? undefined : (parseExactly(text) ?? 'not-json');
}

function printed({ stdout, stderr }: Remainder): Section[] {
  return [
    { ...stdout, label: '[stdout]' },
    { ...stderr, label: '[stderr]' },
  ];
}

/** A failure's reason may lie in output that an earlier report gave, so say where that is. */
function earlierNote(subject: Subject, { stdout, stderr }: Remainder): string | undefined {
  const earlier = subject.transcript.spool.size - stdout.excerpt.bytes - stderr.excerpt.bytes;
  return earlier > 0
    ? `[${describeSize(earlier)} came before. For all the output: ${callTo(subject, 'read')}]`
    : undefined;
}

function fieldsHint(subject: Subject, { excerpt }: Section): string | undefined {
  const paths = resultChannel(subject).isWhole ? outline(excerpt.head) : [];
  if (paths.length === 0) return undefined;
  return `[This is JSON: to get only what you need, add "fields" to the read. It has ${listNames(paths)}.]`;
}

function silence({ transcript }: Subject, { exitCode }: Success): string {
  return `(${transcript.spool.size > 0 ? 'done; no more output' : 'no output'}${exitCode ? `; exit status ${exitCode}` : ''})`;
}

function report(subject: Subject, outcome: Outcome, { text, isCut }: { text: string; isCut: boolean }): Report {
  return { ...standing(outcome), ...(isCut && { job: subject.id }), text };
}
