import type { Effect, JsonObject, Verb } from '@verbport/schema-core';

/** A call that may not go on. The same request gives the same words on every route. */
export interface Refusal {
  readonly action: 'refuse';
  readonly code: 'unknown_command' | 'invalid_arguments' | 'denied' | 'not_read_only';
  readonly message: string;
  /** The rule that decided, for the operator. */
  readonly rule: string;
  readonly effect?: Effect;
  /** An unknown command, without the values that followed it. */
  readonly command?: string;
}

/** Leave to run, at once or once a person has approved. */
export interface Permit {
  readonly action: 'allow' | 'ask';
  readonly effect: Effect;
  readonly rule: string;
}

/** A permit for one call, with exactly what may be run. */
export interface CallPermit extends Permit {
  /** With the operator's corrections, and its secrets marked. */
  readonly verb: Verb;
  /** Parsed, with the operator's fixed values and the defaults that a constraint was judged by. */
  readonly input: JsonObject;
}

/** The gate's answer. */
export type Decision = CallPermit | Refusal;

/** What an agent asks of one verb. */
export interface GateRequest {
  /** As it was sent. */
  readonly input?: unknown;
  readonly stdin?: string;
  /** The caller has promised its client that this is a read. */
  readonly readOnly?: boolean;
}
