import type { Effect, JsonObject, SandboxProfile } from '@verbport/schema-core';

/** One line of the audit log. A call that runs has a `start` line and an `end` line; a refusal only an `end`. */
export interface AuditRecord {
  readonly version: 1;
  /** ISO 8601, in UTC. */
  readonly time: string;
  readonly event: 'start' | 'end';
  /** The same on both lines of one call. */
  readonly call: string;
  readonly caller: string;
  readonly persona: string | null;
  /** The active profile's label, where it is known. */
  readonly identity: string | null;
  /** The verb's id (in a line, of the step that decides), or the first word of an unknown command. */
  readonly verb: string;
  readonly effect?: Effect;
  /** With secrets masked and long values cut. Absent where it was too large or was no object. */
  readonly input?: JsonObject;
  /** The folder that the call named. */
  readonly cwd?: string;
  /** Of a command line that passed the gate: all of it, with secrets masked and without the text of here-documents. */
  readonly line?: string;
  /** Of a command line: its commands, up to one that was refused. */
  readonly steps?: readonly AuditStep[];
  readonly stdinSha256?: string;
  /** The widest profile of its steps, if all of them had a sandbox. */
  readonly sandbox?: SandboxProfile;
  readonly approvedBy?: 'person' | 'client';
  /** Who approved or declined it, where a name is known. */
  readonly approver?: string;
  /** The id of that approver's grant, if one covered the call. */
  readonly grant?: string;
  /** Why the approver declined it. */
  readonly reason?: string;
  readonly status: 'started' | 'ok' | 'refused' | 'failed' | 'unknown';
  readonly code?: string;
  /** The rule that refused it. */
  readonly rule?: string;
  readonly exitCode?: number;
  readonly durationMs?: number;
}

/** One command of a line. */
export interface AuditStep {
  /** A verb's id, or a filter's name. */
  readonly verb: string;
  readonly effect: Effect;
  /** The words after the program's name, with secrets masked. */
  readonly argv?: readonly string[];
  readonly input?: JsonObject;
  readonly stdinSha256?: string;
  /** Absent if it has not run. */
  readonly status?: 'ok' | 'refused' | 'failed' | 'unknown';
  readonly exitCode?: number;
}
