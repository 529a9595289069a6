import type { Report } from '@verbport/runner';
import { isRecord, refusalText, type SandboxProfile } from '@verbport/schema-core';

/** The most characters in one result. Clients cut, or move to a file, what is longer. */
export const MAX_RESULT_LENGTH = 24_000;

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

/** A result with this text. Old clients accept only an object as structure, so anything else goes under `result`. */
export function toResult(text: string, meta: ResultMeta = { status: 'ok' }, value?: unknown): ToolResult {
  return {
    content: [{ type: 'text', text: text.length > MAX_RESULT_LENGTH ? cut(text, meta) : text }],
    ...(meta.status !== 'ok' && meta.status !== 'running' && { isError: true }),
    ...(value !== undefined && { structuredContent: isRecord(value) ? value : { result: value } }),
    _meta: { 'verbport/result': meta },
  };
}

/** The result of a call that did not run. */
export function refusalResult({ code, message }: Refused): ToolResult {
  return toResult(refusalText(message), { status: 'refused', code });
}

/** The result of a job, finished or not. */
export function reportResult(
  { text, value, status, code, exitCode, job, images = [] }: Report,
  sandbox?: SandboxProfile,
): ToolResult {
  const meta = { status, ...(code && { code }), ...(exitCode !== undefined && { exitCode }), ...(job && { job }) };
  const result = toResult(text, sandbox ? { ...meta, sandbox } : meta, value);
  return { ...result, content: [result.content[0], ...images.map((image) => ({ type: 'image' as const, ...image }))] };
}

// Only a refusal that quotes its input can overflow. The operator's rules are never cut.
function cut(text: string, { status }: ResultMeta): string {
  return status === 'refused' ? refusalText(`${text.slice(0, MAX_RESULT_LENGTH - 40)}\n… (cut)`) : text;
}
