import { messageOf, nearest } from '@verbport/schema-core';
import { type SelectionMisses, selectFields } from '../json/select.js';
import type { Channel } from '../output/channel.js';
import { Spool } from '../output/spool.js';
import { clip } from '../output/text.js';
import type { ReportedJob } from './subject.js';

/** The chosen fields of a job's JSON, for the caller to discard, or why there are none. */
export interface Selection {
  readonly spool?: Spool;
  /** Says which fields are missing, or why nothing could be selected. */
  readonly problem?: string;
  readonly isJson: boolean;
}

const MAX_FIELDS_CHARACTERS = 2000;
const LIST_CHARACTERS = 600;

/** Where a job's result is: in what it returned, or else on stdout. */
export function resultChannel({ transcript }: ReportedJob): Channel {
  return transcript.channels.value.bytes > 0 ? transcript.channels.value : transcript.channels.stdout;
}

/** Selects fields from a finished job's result. It never rejects. */
export async function select(subject: ReportedJob, fields: readonly string[]): Promise<Selection> {
  const channel = resultChannel(subject);
  if (JSON.stringify(fields).length > MAX_FIELDS_CHARACTERS) return failed('too many were named', true);
  if (!channel.isWhole) return failed('the output could not be stored whole', false);
  const spool = new Spool(subject.storage);
  try {
    const selected = await selectFields(channel.blocks(), fields, (text) => spool.append(text));
    spool.seal();
    if (spool.stoppedBy) throw new Error(spool.stoppedBy);
    if (selected.missing.length < fields.length) return { spool, problem: describeMissing(selected), isJson: true };
    spool.discard();
    return { problem: describeMissing(selected), isJson: true };
  } catch (error) {
    spool.discard();
    return failed(error instanceof SyntaxError ? `the output is not JSON (${error.message})` : messageOf(error), false);
  }
}

/** Names in a row, as many as are worth their room. */
export function listNames(names: readonly string[]): string {
  return clip(names.join(', '), LIST_CHARACTERS);
}

function failed(cause: string, isJson: boolean): Selection {
  return { problem: `No fields were selected: ${cause}.`, isJson };
}

function describeMissing({ missing, present }: SelectionMisses): string | undefined {
  if (missing.length === 0) return undefined;
  const names = missing.map((field) => {
    const meant = nearest(field, present);
    return JSON.stringify(field) + (meant ? ` (did you mean ${JSON.stringify(meant)}?)` : '');
  });
  return `The result has no field ${listNames(names)}. It has ${present.length > 0 ? listNames(present) : 'no fields'}.`;
}
