import type { Report } from '@verbport/runner';
import { fromJsonText, isRecord, refusalText, type SandboxProfile } from '@verbport/schema-core';

/** The most characters in one result. Clients cut, or move to a file, what is longer. */
export const MAX_RESULT_LENGTH = 24_000;

// Where a result's structure holds what its text says besides the value.
const NOTES_KEY = '_notes';

/** What programs read in `_meta["verbport/result"]`. */
export type ResultMeta = Pick<Report, 'status' | 'code' | 'exitCode' | 'job'> & {
  /** The profile that the call ran in, if it ran in a sandbox. */
  readonly sandbox?: SandboxProfile;
  readonly commands?: readonly string[];
  readonly total?: number;
  readonly cursor?: string;
};

type ImageContent = { readonly type: 'image'; readonly data: string; readonly mimeType: string };

/** A tool's result, as it goes on the wire. */
export type ToolResult = {
  readonly content: [{ readonly type: 'text'; readonly text: string }, ...ImageContent[]];
  readonly isError?: true;
  readonly structuredContent?: Readonly<Record<string, unknown>>;
  readonly _meta: { readonly 'verbport/result': ResultMeta };
};

/** Why nothing was run. */
export interface Refused {
  readonly code: string;
  readonly message: string;
}

/** A result with this text, and with `value` as its structure. */
export function toResult(text: string, meta: ResultMeta = { status: 'ok' }, value?: unknown): ToolResult {
  return {
    content: [{ type: 'text', text: text.length > MAX_RESULT_LENGTH ? cut(text, meta) : text }],
    ...(meta.status !== 'ok' && meta.status !== 'running' && { isError: true }),
    ...(value !== undefined && { structuredContent: asObject(value) }),
    _meta: { 'verbport/result': meta },
  };
}

/** The result of a call that did not run. */
export function refusalResult({ code, message }: Refused): ToolResult {
  return toResult(refusalText(message), { status: 'refused', code });
}

/** The result of a job, finished or not. */
export function reportResult(report: Report, sandbox?: SandboxProfile, maxBytes?: number): ToolResult {
  const { text, status, code, exitCode, job, images = [] } = report;
  const meta = { status, ...(code && { code }), ...(exitCode !== undefined && { exitCode }), ...(job && { job }) };
  const result = toResult(text, sandbox ? { ...meta, sandbox } : meta, wholeStructure(report, maxBytes));
  return { ...result, content: [result.content[0], ...images.map((image) => ({ type: 'image' as const, ...image }))] };
}

/** For a client that `parsesText`: a result whose text is a JSON list or number gets a structure that it accepts. */
export function withObjectStructure(result: ToolResult): ToolResult {
  const [{ text }] = result.content;
  if (result.structuredContent) return result;
  // Text that is no JSON comes back as it is.
  const parsed = fromJsonText(text);
  return parsed === text || isRecord(parsed) ? result : { ...result, structuredContent: { result: text } };
}

// Some clients show a model the structure in place of the text. So it says all that the text does, or is not sent.
function wholeStructure({ value, beside }: Report, maxBytes?: number): unknown {
  if (value === undefined) return undefined;
  const own = asObject(value);
  if (beside && Object.hasOwn(own, NOTES_KEY)) return undefined;
  const whole = beside ? { ...own, [NOTES_KEY]: beside } : own;
  return maxBytes !== undefined && Buffer.byteLength(JSON.stringify(whole)) > maxBytes ? undefined : whole;
}

// Old clients accept only an object as structure.
function asObject(value: unknown): Readonly<Record<string, unknown>> {
  return isRecord(value) ? value : { result: value };
}

// Only a refusal that quotes its input can overflow. The operator's rules are never cut.
function cut(text: string, { status }: ResultMeta): string {
  return status === 'refused' ? refusalText(`${text.slice(0, MAX_RESULT_LENGTH - 40)}\n… (cut)`) : text;
}
