import { isRecord, type JsonObject, type Outcome } from '@verbport/schema-core';
import { type NoPlan, type Plan, type Step, verbSteps } from '../call/plan.js';
import { crypto, sha256 } from '../crypto.js';
import type { Client, Host, Served } from '../host.js';
import type { RequestContext, VerbRequest } from '../request.js';
import type { Refused } from '../result.js';
import type { EndedCall } from '../telemetry/observer.js';
import type { AuditRecord } from './audit-record.js';
import { type RanStep, recordLine } from './line-record.js';

const MAX_ID_LENGTH = 200;

/** What becomes known of a call as it goes along. */
interface AuditFacts extends Pick<AuditRecord, 'approvedBy' | 'approver' | 'grant' | 'reason' | 'sandbox'> {
  readonly plan?: Plan | NoPlan;
  readonly profile?: string | null;
  /** When a person was asked, and when they answered, by `performance.now()`. */
  readonly askedAt?: number;
  readonly answeredAt?: number;
}

/** One call's way into the audit log and the telemetry. */
export interface CallRecord {
  readonly note: (facts: AuditFacts) => void;
  /** Notes that a planned step of a line has run. */
  readonly noteStep: (planned: Step, step: Step, outcome?: Outcome) => void;
  /** Records that the call is about to start. It refuses a change that cannot be recorded, but never a read. */
  readonly start: () => Refused | undefined;
  readonly end: (outcome: Outcome) => void;
}

/** Who made a call, and on which server. The sources may not be ready yet. */
type Witness = { readonly host: Host; readonly client: Client; readonly context?: RequestContext } & Partial<Served>;

const CANNOT_RECORD: Refused = {
  code: 'audit_unavailable',
  message: 'A change must be recorded before it starts, and the audit log cannot be written. Tell the operator.',
};
const UNRECORDED: CallRecord = { note: () => {}, noteStep: () => {}, start: () => undefined, end: () => {} };

/** Begins the record of a call. With no audit log and no telemetry, it does nothing. */
export function beginRecord(witness: Witness, request: VerbRequest): CallRecord {
  const { host, client } = witness;
  const { audit } = host;
  const { observer } = host.sharing;
  if (!audit && !observer) return UNRECORDED;
  const call = crypto().randomUUID();
  const begunAt = performance.now();
  let facts: AuditFacts = {};
  let startedAt: number | undefined;
  const ran = new Map<Step, RanStep>();
  const line = (event: AuditRecord['event']): Omit<AuditRecord, 'status'> => ({
    version: 1,
    time: new Date().toISOString(),
    event,
    call,
    caller: client.caller,
    persona: client.persona ?? null,
    identity: (facts.profile === undefined ? client.seenProfile : facts.profile) ?? null,
    verb: facts.plan?.entry?.id ?? nameUnparsed(witness, request.command),
    effect: facts.plan?.effect,
    input: maskedInput(witness, request, facts.plan),
    cwd: request.cwd || undefined,
    ...(facts.plan && witness.surface && recordLine(witness.surface, facts.plan, ran)),
    stdinSha256: request.stdin ? sha256(request.stdin) : undefined,
    sandbox: facts.sandbox,
    approvedBy: facts.approvedBy,
    approver: facts.approver,
    grant: facts.grant,
    reason: facts.reason,
  });
  return {
    note: (learnt) => {
      facts = { ...facts, ...learnt };
    },
    noteStep: (planned, step, outcome) => void ran.set(planned, { step, outcome }),
    start: () => {
      const isLogged = audit?.append({ ...line('start'), status: 'started' }) ?? true;
      if (!isLogged && facts.plan?.effect !== 'read') return CANNOT_RECORD;
      startedAt = performance.now();
      observer?.onStart();
      return undefined;
    },
    end: (outcome) => {
      observer?.onEnd({ ...withoutValues(witness, facts, outcome), begunAt, startedAt });
      audit?.append({
        ...line('end'),
        status: outcome.status,
        code: outcome.status === 'ok' ? undefined : outcome.code,
        rule: facts.plan?.action === 'refuse' ? facts.plan.rule : undefined,
        exitCode: outcome.exitCode,
        durationMs: Math.round(performance.now() - begunAt),
      });
    },
  };
}

function withoutValues({ client, context }: Witness, facts: AuditFacts, outcome: Outcome): Omit<EndedCall, 'begunAt'> {
  const { plan, approver, sandbox, askedAt, answeredAt } = facts;
  return {
    caller: client.caller,
    persona: client.persona,
    verb: plan?.entry?.id,
    effect: plan?.effect,
    decision: plan?.action ?? 'refuse',
    approvedBy: facts.grant === undefined ? facts.approvedBy : 'grant',
    approver,
    sandbox,
    status: outcome.status,
    code: outcome.status === 'ok' ? undefined : outcome.code,
    exitCode: outcome.exitCode,
    meta: context?.meta,
    askedAt,
    answeredAt,
  };
}

// In a command that was never parsed, any word after the first may be a secret, and so may a first that is no name.
function nameUnparsed({ surface }: Witness, command: string): string {
  const entry = command.length <= MAX_ID_LENGTH ? surface?.find(command) : undefined;
  if (entry && 'verb' in entry) return entry.id;
  const [, name = '', rest] = /^\s*([\p{L}\p{N}][\p{L}\p{N}_.-]{0,63}(?=\s|$))?\s*(\S)?/u.exec(command) ?? [];
  return rest ? `${name} …`.trim() : name;
}

function maskedInput({ surface }: Witness, { input = {} }: VerbRequest, plan?: Plan | NoPlan): JsonObject | undefined {
  if (!plan?.entry) return undefined;
  const fields =
    plan.action === 'refuse'
      ? (plan.input ?? input)
      : verbSteps(plan).find(({ entry, rule }) => entry === plan.entry && rule === plan.rule)?.call.input;
  return isRecord(fields) ? surface?.mask(plan.entry, fields) : undefined;
}
