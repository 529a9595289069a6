import type { PlannedEdit } from './change.js';
import { type ClientFile, writeClientFile } from './client-file.js';
import type { TargetFlags } from './target.js';

/** A change to one file, and the copy of that file as it was, if it has been written. */
export interface Edit {
  readonly file: string;
  readonly change: PlannedEdit;
  readonly backup?: string;
}

/** Writes a planned change, unless there is none or this is a dry run. */
export function applyChange(file: ClientFile, change: PlannedEdit, { dryRun, project }: TargetFlags): Edit {
  if (change.action === 'none' || dryRun) return { file: file.path, change };
  // Clients keep tokens in a user's file.
  return { file: file.path, change, backup: writeClientFile(file, change.text, project ? undefined : 0o600) };
}
