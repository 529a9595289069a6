import {
  closeSync,
  fchmodSync,
  fdatasyncSync,
  fstatSync,
  mkdirSync,
  openSync,
  readSync,
  renameSync,
  statSync,
  writeSync,
} from 'node:fs';
import { dirname } from 'node:path';
import { messageOf } from '@verbport/schema-core';
import type { AuditRecord } from './audit-record.js';

const DEFAULT_MAX_BYTES = 10 * 1024 * 1024;
const NEWLINE = 0x0a;

/** A file of JSON lines that several servers may share. */
export interface AuditLog {
  /** Whether the line was written. A `start` line is on the disk before this returns. */
  readonly append: (record: AuditRecord) => boolean;
}

/** The file is opened for each line, so that another server may rotate it at any moment. */
export function createAuditLog(file: string, warn: (message: string) => void, maxBytes = DEFAULT_MAX_BYTES): AuditLog {
  let isFailing = false;
  return {
    append: (record) => {
      try {
        mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
        rotate(file, maxBytes);
        appendLine(file, JSON.stringify(record), record.event === 'start');
        isFailing = false;
      } catch (error) {
        if (!isFailing)
          warn(`Cannot write the audit log ${file}: ${messageOf(error)}. Changes are refused until it can be.`);
        isFailing = true;
      }
      return !isFailing;
    },
  };
}

function appendLine(file: string, line: string, mustLast: boolean): void {
  const descriptor = openSync(file, 'a+', 0o600);
  try {
    const stats = fstatSync(descriptor);
    if (stats.isFile() && stats.mode & 0o077) fchmodSync(descriptor, 0o600);
    // One write, so that lines never interleave. A crash may have left the last line open.
    const bytes = Buffer.from(`${endsInMidLine(descriptor, stats.size) ? '\n' : ''}${line}\n`);
    if (writeSync(descriptor, bytes) < bytes.length) throw new Error('the disk is full');
    if (mustLast && stats.isFile()) fdatasyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

function endsInMidLine(descriptor: number, size: number): boolean {
  const last = Buffer.alloc(1);
  return size > 0 && readSync(descriptor, last, 0, 1, size - 1) === 1 && last[0] !== NEWLINE;
}

let rotations = 0;

// Each rotation has a name of its own, so two servers that rotate at once overwrite nothing. Nothing is ever deleted.
function rotate(file: string, maxBytes: number): void {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats?.isFile() || stats.size < maxBytes) return;
  const time = new Date().toISOString().replace(/\D/g, '');
  try {
    renameSync(file, `${file}.${time}-${process.pid}-${rotations++}`);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ENOENT') throw error;
  }
}
