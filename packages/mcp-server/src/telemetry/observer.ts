import type { Effect, Outcome } from '@verbport/schema-core';
import type { AuditRecord } from '../audit/audit-record.js';

/** A call that has ended. It holds only names from the catalog and the settings, and nothing that the agent typed. */
export interface EndedCall extends Pick<AuditRecord, 'caller' | 'approver' | 'sandbox' | 'code' | 'exitCode'> {
  /** Absent if the command is not served. */
  readonly verb?: string;
  readonly effect?: Effect;
  readonly persona?: string;
  readonly decision: 'allow' | 'ask' | 'refuse';
  readonly approvedBy?: 'person' | 'grant' | 'client';
  readonly status: Outcome['status'];
  /** The request's `_meta`, which may name the client's own span. */
  readonly meta?: Readonly<Record<string, unknown>>;
  /** Times by `performance.now()`. */
  readonly begunAt: number;
  readonly askedAt?: number;
  readonly answeredAt?: number;
  readonly startedAt?: number;
}

/** Hears of each call of a verb. */
export interface CallObserver {
  readonly onStart: () => void;
  readonly onEnd: (call: EndedCall) => void;
}
