import type { Effect, JsonObject, Verb } from '@verbport/schema-core';

/** A call that may not go on. The same request gives the same words on every route. */
export interface Refusal {
  readonly action: 'refuse';
  readonly code: 'unknown_command' | 'not_ready' | 'invalid_arguments' | 'denied' | 'not_read_only';
  readonly message: string;
  /** The rule that decided, for the operator. */
  readonly rule: string;
  readonly effect?: Effect;
  /** An unknown command, without the values that followed it. */
  readonly command?: string;
}

/** The call may run: at once (`allow`), or once a person has approved (`ask`). */
export interface Permit {
  readonly action: 'allow' | 'ask';
  readonly effect: Effect;
  readonly rule: string;
  /** Nobody declared it a read. It is one only if it runs in the `sealed` sandbox, so it must. */
  readonly isSealed?: true;
}

/** A permit for one call, with exactly what may be run. */
export interface CallPermit extends Permit {
  /** Every rule that makes the call ask, where `rule` is only the first. */
  readonly rules?: readonly string[];
  /** With the operator's corrections, and its secrets marked. */
  readonly verb: Verb;
  /** Parsed, with the operator's fixed values and the defaults that a rule was judged by. */
  readonly input: JsonObject;
  /** The parameters by which the call acts as another profile than the active one. */
  readonly identityOverrides?: readonly string[];
  /** Judges the call's paths again, if it has any under `within`. Call it at the start: a link may be new by then. */
  readonly recheck?: () => Refusal | undefined;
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
  /** The absolute folder that the call runs in, if that is not its source's. */
  readonly cwd?: string;
  /** For a command line: the words that the program will get. An option that it gives twice has a list in `input`. */
  readonly words?: readonly string[];
  /** The flags among the words that the verb lacks. A person must approve them. */
  readonly unlisted?: readonly string[];
  /** The line sends the call's output to a file, so the call is at least a write. */
  readonly writesFile?: boolean;
}
