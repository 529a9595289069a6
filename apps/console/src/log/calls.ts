import { type AuditRecord, readAuditLog } from '@verbport/mcp-server';
import { inert, paint } from '../terminal/colour.js';

/** The latest record of each call, in the order that the calls were first recorded. */
export async function readCalls(
  file: string,
  { last = Infinity, onWarning }: { readonly last?: number; readonly onWarning: (message: string) => void },
): Promise<AuditRecord[]> {
  const calls = new Map<string, AuditRecord>();
  for await (const record of readAuditLog(file)) {
    if ('damaged' in record) onWarning(`${record.file}:${record.line}: This line is damaged, and was skipped.`);
    else calls.set(record.call, record);
    if (calls.size > last) calls.delete(calls.keys().next().value ?? '');
  }
  return [...calls.values()];
}

/** One call on one line. An agent chose the verb and the input, so neither may start another line. */
export function renderCall(record: AuditRecord): string {
  const { time, status, code, verb, input = {}, caller, persona, identity, approvedBy, durationMs } = record;
  const facts = [
    status === 'started' ? 'no end recorded' : code,
    durationMs !== undefined && `${Math.round(durationMs)} ms`,
    `caller ${caller}`,
    persona && `persona ${persona}`,
    identity && `profile ${identity}`,
    approvedBy && `approved by ${approvedBy}`,
  ];
  const given = Object.keys(input).length > 0 ? ` ${JSON.stringify(input)}` : '';
  const rest = inert(`${verb}${given}  (${facts.filter(Boolean).join(', ')})`).replaceAll('\n', '\\n');
  return `${time}  ${paint(status === 'ok' ? 'green' : 'red', status.padEnd(7))}  ${rest}`;
}
