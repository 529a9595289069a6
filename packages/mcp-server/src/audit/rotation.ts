import { existsSync, lstatSync, readdirSync, renameSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { messageOf } from '@verbport/schema-core';

const SUFFIX = /\.(\d{17})-\d+-\d+$/;

let rotations = 0;

/** The files that a log was rotated to, oldest first. */
export function rotatedFiles(file: string): string[] {
  const [folder, name] = [dirname(file), basename(file)];
  return (existsSync(folder) ? readdirSync(folder) : [])
    .filter((other) => SUFFIX.test(other) && other.replace(SUFFIX, '') === name)
    .sort(new Intl.Collator('en', { numeric: true }).compare)
    .map((other) => join(folder, other));
}

/** Moves a full log aside, or says why it cannot. Nothing is ever deleted. */
export function rotateIfFull(file: string, maxBytes: number): string | undefined {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats?.isFile() || stats.size < maxBytes) return undefined;
  try {
    if (lstatSync(file).isSymbolicLink()) return 'it is a link';
    // The name is this rotation's own, so two servers that rotate at once overwrite nothing.
    renameSync(file, `${file}.${nextStamp(file)}-${process.pid}-${rotations++}`);
  } catch (error) {
    // Another server may have just moved it.
    if ((error as NodeJS.ErrnoException).code !== 'ENOENT') return messageOf(error);
  }
  return undefined;
}

// Names give the order of the files, so they must go up even when the clock has stepped back.
function nextStamp(file: string): bigint {
  const now = BigInt(new Date().toISOString().replace(/\D/g, ''));
  const latest = BigInt(SUFFIX.exec(rotatedFiles(file).at(-1) ?? '')?.[1] ?? 0);
  return now > latest ? now : latest + 1n;
}
