import type { Effect } from '@verbport/schema-core';

/** What a person is asked to approve: plain data, with its secrets masked. */
export interface ApprovalRequest {
  readonly caller: string;
  readonly persona?: string;
  /** The active profile's label: `null` where none is active, and absent where it is not known. */
  readonly identity?: string | null;
  readonly folder?: string;
  /** The exact command line, on one line with nothing hidden. For a function, its arguments as JSON. */
  readonly command: string;
  /** `command` can be pasted into a shell. */
  readonly isShellLine: boolean;
  /** The highest of its steps. */
  readonly effect: Effect;
  readonly steps: readonly ApprovalStep[];
  readonly stdin?: string;
  /** What the call would change, as lines of text. */
  readonly preview?: string;
}

/** One verb of a call that needs approval. */
export interface ApprovalStep {
  readonly verb: string;
  readonly effect: Effect;
  /** Whether this step needs the approval. The others would run unasked. */
  readonly asks: boolean;
  /** The rules that gave it its effect. */
  readonly rules: readonly string[];
}

/** A person's answer. */
export interface ApprovalAnswer {
  readonly approve: boolean;
  /** Who answered, for the audit log. */
  readonly approver?: string;
  /** Why not. The agent is told. */
  readonly reason?: string;
}

/** A way to approve: it asks a person, and gives their answer. The signal fires when the answer is no longer wanted. */
export type Approver = (request: ApprovalRequest, signal: AbortSignal) => Promise<ApprovalAnswer>;

/** How long a person has to answer a form. */
export const APPROVAL_SECONDS = 600;
