import type { Effect } from './catalog.js';

/** A regular expression that the whole value must match, or with `not`, must not. */
export interface PatternTest {
  readonly pattern: string;
  readonly ignoreCase?: boolean;
  readonly not?: boolean;
}

/** A value to equal, or a pattern. */
export type ValueTest = string | number | boolean | PatternTest;

/** The calls of a verb that have certain values. All that it says must hold. A parameter goes by its name or any flag. */
export interface CallSelector {
  /** One or more selectors with no flag. */
  readonly verb: string | readonly string[];
  /** Each parameter passes this test, or one of a list. `true` means that it is supplied, and `false` that it is not. */
  readonly with?: Readonly<Record<string, ValueTest | readonly ValueTest[]>>;
  /** At least one of these is supplied. */
  readonly any?: readonly string[];
  /** None of these is supplied. */
  readonly without?: readonly string[];
  /** No parameter is supplied but these, and those in `with` and `any`. */
  readonly only?: readonly string[];
  /** The reason that a decision gives, such as "it prints a secret". */
  readonly because?: string;
}

/** The selectors of the verbs, parameters and calls that have each effect. */
export type Effects = Readonly<Partial<Record<Effect, readonly (string | CallSelector)[]>>>;

/** Command lines, under the decision that each must get. `read` is allowed, and as a read. */
export type Examples = Readonly<Partial<Record<'read' | 'allow' | 'ask' | 'refuse', readonly string[]>>>;

/** What some of a program's calls need in order to work well. */
export interface PackNeed {
  /** Selectors with no flag. Absent means every verb. */
  readonly verbs?: readonly string[];
  /** Only calls with this effect need it. */
  readonly effect?: Effect;
  readonly successExitCodes?: readonly number[];
  readonly env?: Readonly<Record<string, string>>;
  /** Added, after a space, to variables that hold a list of options. */
  readonly appendEnv?: Readonly<Record<string, string>>;
  readonly argsBefore?: readonly string[];
  /** Left out if the call has them already. */
  readonly argsAfter?: readonly string[];
  /** What a sandbox must allow. */
  readonly sandbox?: {
    readonly read?: readonly string[];
    readonly write?: readonly string[];
    readonly network?: boolean;
  };
}

/** What is known of one program. It replaces the guess. Its selectors and examples begin with the source's name. */
export interface Pack {
  readonly name: string;
  readonly effects?: Effects;
  readonly examples?: Examples;
  readonly needs?: readonly PackNeed[];
  /** Selectors of more parameters to mask. */
  readonly secrets?: readonly string[];
  /** The arguments that make the program print its active profile. */
  readonly identityArgs?: readonly string[];
  /** Selectors of the parameters that make a call act as another profile than the active one. */
  readonly identityParameters?: readonly string[];
}
