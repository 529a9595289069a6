import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import { messageOf } from '@verbport/schema-core';
import type { AuditRecord } from './audit-record.js';
import { cutLongValues } from './cut-long-values.js';
import { rotateIfFull } from './rotation.js';

const DEFAULT_MAX_BYTES = 10 * 1024 * 1024;
const NEWLINE = 0x0a;

/** A file of JSON lines that several servers may share. */
export interface AuditLog {
  /** Whether the line was written. The `start` line of a change is on the disk before this returns. */
  readonly append: (record: AuditRecord) => boolean;
  /** Says why the file cannot be written, if it cannot. It adds no line and makes no file. */
  readonly findFault: () => string | undefined;
}

/** Warns at once if the file cannot be written. It is opened for each line, so another server may rotate it. */
export function createAuditLog(file: string, warn: (message: string) => void, maxBytes = DEFAULT_MAX_BYTES): AuditLog {
  const [reportFault, reportStuck] = [warnOnce(warn), warnOnce(warn)];
  const attempt = (write: () => void): string | undefined => {
    try {
      write();
      return undefined;
    } catch (error) {
      return `Cannot write the audit log ${file}: ${messageOf(error)}. Changes are refused until it can be.`;
    }
  };
  const findFault = (): string | undefined => attempt(() => tryWriting(file));
  reportFault(findFault());
  return {
    findFault,
    append: (record) => {
      const fault = attempt(() => {
        fs.mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
        const obstacle = rotateIfFull(file, maxBytes);
        reportStuck(
          obstacle && `The audit log ${file} is full and cannot be rotated (${obstacle}), so it keeps growing.`,
        );
        appendLine(file, toLine(record), record.event === 'start' && record.effect !== 'read');
      });
      reportFault(fault);
      return fault === undefined;
    },
  };
}

// One warning for each spell of trouble, and not one for each line.
function warnOnce(warn: (message: string) => void): (problem: string | undefined) => void {
  let hasWarned = false;
  return (problem) => {
    if (problem !== undefined && !hasWarned) warn(problem);
    hasWarned = problem !== undefined;
  };
}

function toLine(record: AuditRecord): string {
  const fields = Object.entries(record).map(([name, value]) => [name, cutLongValues(value)]);
  return JSON.stringify(Object.fromEntries(fields));
}

function appendLine(file: string, line: string, mustReachDisk: boolean): void {
  const descriptor = fs.openSync(file, 'a+', 0o600);
  try {
    const stats = fs.fstatSync(descriptor);
    // Only its owner can change a file's mode. One that somebody else set up for us keeps theirs.
    if (stats.isFile() && stats.mode & 0o077 && stats.uid === process.getuid?.()) fs.fchmodSync(descriptor, 0o600);
    // One write, so that lines never interleave. A crash may have left the last line open.
    const bytes = Buffer.from(`${endsInMidLine(descriptor, stats.size) ? '\n' : ''}${line}\n`);
    if (fs.writeSync(descriptor, bytes) < bytes.length) throw new Error('the disk is full');
    if (mustReachDisk && stats.isFile()) fs.fdatasyncSync(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
}

function endsInMidLine(descriptor: number, size: number): boolean {
  const last = Buffer.alloc(1);
  return size > 0 && fs.readSync(descriptor, last, 0, 1, size - 1) === 1 && last[0] !== NEWLINE;
}

// Permission bits miss a read-only mount and mean nothing to root, so this really opens, or really makes something.
function tryWriting(file: string): void {
  let existing = file;
  while (!fs.existsSync(existing) && existing !== dirname(existing)) existing = dirname(existing);
  if (existing === file) fs.closeSync(fs.openSync(file, 'a+'));
  else fs.rmdirSync(fs.mkdtempSync(join(existing, '.verbport-')));
}
