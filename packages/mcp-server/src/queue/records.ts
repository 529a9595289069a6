import type { ApprovalRequest, ApprovalStep } from '../approval/approver.js';

/** A call in the queue. Times are ISO 8601. */
export interface WaitingCall extends ApprovalRequest {
  readonly id: string;
  readonly asked: string;
  readonly expires: string;
}

/** A call that has left the queue. */
export interface SettledCall extends Pick<WaitingCall, 'id' | 'caller'> {
  readonly verbs: readonly string[];
  /** Kept by the replica that took the call, so absent once that has stopped. */
  readonly command?: string;
  readonly outcome: 'approved' | 'declined' | 'expired' | 'cancelled';
  readonly approver?: string;
  readonly reason?: string;
  readonly time: string;
}

/** Approval, in advance, of calls like one that was approved. */
export interface ApprovalGrant extends Pick<ApprovalRequest, 'caller' | 'identity'> {
  readonly id: string;
  readonly covers: readonly Pick<ApprovalStep, 'verb' | 'rules'>[];
  readonly approver: string;
  /** The groups that could approve when it was given. Absent if the approver was named in `approvers`. */
  readonly approverGroups?: readonly string[];
  readonly expires: string;
  /** Absent where only time limits it. */
  readonly callsLeft?: number;
}

/** How long a grant lasts. With both limits, the first to be reached ends it. */
export interface GrantLimits {
  readonly minutes?: number;
  readonly calls?: number;
}

/** The body of `POST /approvals/<id>`. */
export interface Settlement {
  readonly approve: boolean;
  readonly reason?: string;
  readonly grant?: GrantLimits;
}

/** What `GET /approvals` gives an approver. */
export interface ApprovalsListing {
  readonly server: string;
  /** The approver who asked. */
  readonly you: string;
  readonly now: string;
  /** Oldest first. */
  readonly pending: readonly WaitingCall[];
  readonly grants: readonly ApprovalGrant[];
  /** Newest first. */
  readonly recent: readonly SettledCall[];
  /** How many replicas did not answer, so that their calls are missing. */
  readonly silentReplicas: number;
}
