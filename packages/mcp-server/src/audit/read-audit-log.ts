import { createReadStream, existsSync, readdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { isRecord, setupError } from '@verbport/schema-core';
import type { AuditRecord } from './audit-record.js';

/** A line that is no record, as a crash in mid-line leaves. */
export interface DamagedLine {
  readonly damaged: true;
  readonly file: string;
  readonly line: number;
}

/** Reads an audit log with its rotated files, oldest first. A log that does not exist yet is empty. */
export async function* readAuditLog(file: string): AsyncGenerator<AuditRecord | DamagedLine> {
  const { createInterface } = await import('node:readline');
  for (const part of [...rotatedFiles(file), file].filter((path) => existsSync(path))) {
    let line = 0;
    for await (const text of createInterface({ input: createReadStream(part), crlfDelay: Number.POSITIVE_INFINITY })) {
      line++;
      if (text.trim() !== '') yield parseRecord(text, part) ?? { damaged: true, file: part, line };
    }
  }
}

function rotatedFiles(file: string): string[] {
  const [folder, name] = [dirname(file), basename(file)];
  return (existsSync(folder) ? readdirSync(folder) : [])
    .filter((other) => other.startsWith(name) && /^\.\d{17}-\d+-\d+$/.test(other.slice(name.length)))
    .sort(new Intl.Collator('en', { numeric: true }).compare)
    .map((other) => join(folder, other));
}

function parseRecord(text: string, file: string): AuditRecord | undefined {
  let record: unknown;
  try {
    record = JSON.parse(text.trim());
  } catch {
    return undefined;
  }
  if (!isRecord(record) || typeof record.version !== 'number' || typeof record.verb !== 'string') return undefined;
  if (record.version === 1) return record as unknown as AuditRecord;
  throw setupError('newer_format', `${file} has records of version ${record.version}. Upgrade Verbport to read them.`);
}
