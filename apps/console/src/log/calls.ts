import { type AuditRecord, readAuditLog } from '@verbport/mcp-server';

// A call that ends more lines than this after its start is looked up ahead, so that the calls behind it need not wait.
const MOST_LINES_HELD = 1000;

type Warn = (message: string) => void;

/** One record for each call, its end if it has one, in the order that the calls began. Memory does not grow with the log. */
export async function* allCalls(file: string, warn: Warn): AsyncGenerator<AuditRecord> {
  const outliers = await findOutliers(file);
  const decided = new Set<string>();
  const held = new Map<string, AuditRecord>();
  for await (const record of readRecords(file, warn)) {
    const { call } = record;
    if (decided.has(call)) continue;
    if (outliers.has(call)) decided.add(call);
    held.set(call, outliers.get(call) ?? record);
    for (const oldest of held.values()) {
      if (oldest.event !== 'end' && !decided.has(oldest.call)) break;
      held.delete(oldest.call);
      yield oldest;
    }
  }
  yield* held.values();
}

/** The calls that were recorded last, oldest first. It reads from the end, and no further than it must. */
export async function lastCalls(file: string, count: number, warn: Warn): Promise<AuditRecord[]> {
  const calls = new Map<string, AuditRecord>();
  for await (const record of readRecords(file, warn, true)) {
    const later = calls.get(record.call);
    if (!later && calls.size === count) break;
    // Moved to the back, so that a call's place is that of its earliest line.
    calls.delete(record.call);
    calls.set(record.call, later?.event === 'end' ? later : record);
  }
  return [...calls.values()].reverse();
}

// The calls that end far from their start, with that end, and those with no end after their start. In files that
// an earlier release rotated while the clock stepped back, such a call's end comes first.
async function findOutliers(file: string): Promise<Map<string, AuditRecord | undefined>> {
  const outliers = new Map<string, AuditRecord | undefined>();
  const startedAt = new Map<string, number>();
  let line = 0;
  for await (const record of readAuditLog(file)) {
    if ('damaged' in record) continue;
    const start = startedAt.get(record.call) ?? line;
    if (record.event !== 'end') startedAt.set(record.call, start);
    else if (startedAt.delete(record.call) && line - start > MOST_LINES_HELD) outliers.set(record.call, record);
    line++;
  }
  for (const call of startedAt.keys()) outliers.set(call, undefined);
  return outliers;
}

async function* readRecords(file: string, warn: Warn, newestFirst = false): AsyncGenerator<AuditRecord> {
  for await (const record of readAuditLog(file, { newestFirst })) {
    if (!('damaged' in record)) yield record;
    else {
      const place = newestFirst ? `, line ${-record.line} from the end` : `:${record.line}`;
      warn(`${record.file}${place}: This line is damaged, and was skipped.`);
    }
  }
}
