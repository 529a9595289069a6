import { createReadStream, existsSync } from 'node:fs';
import { isRecord, setupError } from '@verbport/schema-core';
import type { AuditRecord } from './audit-record.js';
import { linesFromEnd } from './lines-from-end.js';
import { rotatedFiles } from './rotation.js';

const REQUIRED_TEXTS = ['time', 'event', 'call', 'caller', 'verb', 'status'] as const;

/** A line that is no record, as a crash in mid-line leaves. */
export interface DamagedLine {
  readonly damaged: true;
  readonly file: string;
  /** From 1. Under `newestFirst` it counts from the end of the file, where -1 is the last line. */
  readonly line: number;
}

/** Reads an audit log with its rotated files, oldest first by default. A log that does not exist yet is empty. */
export async function* readAuditLog(
  file: string,
  { newestFirst = false }: { readonly newestFirst?: boolean } = {},
): AsyncGenerator<AuditRecord | DamagedLine> {
  const { createInterface } = await import('node:readline');
  const parts = [...rotatedFiles(file), file].filter((path) => existsSync(path));
  for (const part of newestFirst ? parts.reverse() : parts) {
    const lines = newestFirst
      ? linesFromEnd(part)
      : createInterface({ input: createReadStream(part), crlfDelay: Number.POSITIVE_INFINITY });
    let line = 0;
    for await (const text of lines) {
      line += newestFirst ? -1 : 1;
      if (text.trim() !== '') yield parseRecord(text, part) ?? { damaged: true, file: part, line };
    }
  }
}

function parseRecord(text: string, file: string): AuditRecord | undefined {
  let record: unknown;
  try {
    record = JSON.parse(text.trim());
  } catch {
    return undefined;
  }
  if (!isRecord(record) || typeof record.version !== 'number' || typeof record.verb !== 'string') return undefined;
  if (record.version !== 1) {
    throw setupError(
      'newer_format',
      `${file} has records of version ${record.version}. Upgrade Verbport to read them.`,
    );
  }
  const isWhole = REQUIRED_TEXTS.every((name) => typeof record[name] === 'string');
  return isWhole && (record.input === undefined || isRecord(record.input))
    ? (record as unknown as AuditRecord)
    : undefined;
}
