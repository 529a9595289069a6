import type { ToolResult } from '@verbport/mcp-server';
import { inert } from '../terminal/colour.js';
import { print, printJson, tell } from '../terminal/print.js';

/** Prints what an agent would be given, and gives the exit status for it. A refusal is no output, so it goes to stderr. */
export function printResult(result: ToolResult, asJson = false, more: object = {}): number {
  const { content, structuredContent, _meta } = result;
  const [{ text }] = content;
  const meta = _meta['verbport/result'];
  if (asJson) printJson({ ...meta, text, structuredContent, ...more });
  else if (meta.status === 'refused') tell(inert(text));
  else print(process.stdout.isTTY ? inert(text) : text);
  return meta.status === 'ok' ? 0 : 1;
}
