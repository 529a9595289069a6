import { once } from 'node:events';
import type { AuditRecord } from '@verbport/mcp-server';
import { inert, paint } from '../terminal/colour.js';

const CHUNK_LENGTH = 64 * 1024;

type Calls = AsyncIterable<AuditRecord> | Iterable<AuditRecord>;

/** Prints calls as they come, a line each or as one JSON array, and says how many there were. */
export async function printCalls(calls: Calls, asJson = false): Promise<number> {
  let count = 0;
  let chunk = '';
  for await (const call of calls) {
    chunk += asJson ? `${count === 0 ? '[' : ','}\n${renderElement(call)}` : `${renderCall(call)}\n`;
    count++;
    if (chunk.length < CHUNK_LENGTH) continue;
    // Behind a slow reader, the output would otherwise pile up here.
    if (!process.stdout.write(chunk)) await once(process.stdout, 'drain');
    chunk = '';
  }
  process.stdout.write(asJson ? `${chunk}${count === 0 ? '[' : '\n'}]\n` : chunk);
  return count;
}

function renderElement(call: AuditRecord): string {
  return JSON.stringify([call], null, 2).slice('[\n'.length, -'\n]'.length);
}

// An agent chose the verb and the input, so neither may start another line.
function renderCall(record: AuditRecord): string {
  const { time, status, code, caller, persona, identity, approvedBy, approver, grant, durationMs } = record;
  const facts = [
    status === 'started' ? 'no end recorded' : code,
    durationMs !== undefined && `${Math.round(durationMs)} ms`,
    `caller ${caller}`,
    persona && `persona ${persona}`,
    identity && `profile ${identity}`,
    approvedBy ? `approved by ${approver ?? approvedBy}` : approver && `declined by ${approver}`,
    grant && `grant ${grant}`,
  ];
  const rest = oneLine(`${whatWasCalled(record)}  (${facts.filter(Boolean).join(', ')})`);
  return `${oneLine(time)}  ${paint(status === 'ok' ? 'green' : 'red', oneLine(status).padEnd(7))}  ${rest}`;
}

// A line's `verb` is only the step that decided, so the line itself is shown.
function whatWasCalled({ line, verb, input = {} }: AuditRecord): string {
  return line ?? (Object.keys(input).length > 0 ? `${verb} ${JSON.stringify(input)}` : verb);
}

function oneLine(text: string): string {
  return inert(text).replaceAll('\n', '\\n');
}
