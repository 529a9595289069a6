import type { Effect, Effects, Json, Pack, ValueType } from '@verbport/schema-core';

/** What the operator decides, as plain data. Every list of strings is a list of selectors. */
export interface Policy {
  /** `core` (the default) or `full`. */
  readonly surface?: string;
  /** The verbs that the core surface advertises as tools. */
  readonly core?: readonly string[];
  /** By default, each program's top-level groups. */
  readonly toolsets?: Readonly<Record<string, readonly string[]>>;
  readonly effects?: Effects;
  /** What becomes of a verb whose effect nobody declared. The default is `write`. */
  readonly undeclared?: 'write' | 'ask' | 'deny';
  readonly deny?: readonly string[];
  readonly constraints?: readonly Constraint[];
  /** Constrained verbs that may still be given `stdin`. */
  readonly allowStdin?: readonly string[];
  readonly overrides?: readonly Override[];
  /** Parameters to mask, beyond those named like a token or a password. */
  readonly secrets?: readonly string[];
  /** For a selector, more words that search finds its verbs by. */
  readonly aliases?: Readonly<Record<string, readonly string[]>>;
  readonly personas?: Readonly<Record<string, Persona>>;
  /** The persona in force. */
  readonly persona?: string;
  readonly readOnly?: boolean;
  /** The longest tool name. The default is 40. */
  readonly toolNameLength?: number;
}

/** A rule on the values of one parameter. Every test that is given must pass. */
export interface Constraint {
  readonly select: string;
  readonly oneOf?: readonly Json[];
  /** A regular expression that the whole value must match. */
  readonly pattern?: string;
  /** Sent for the agent, which may not send another. */
  readonly value?: Json;
  /** Folders that the value's real path must lie in. */
  readonly within?: readonly string[];
  /** Lets the agent leave the parameter out, whatever the program then does. */
  readonly optional?: boolean;
}

/** A correction to what an adapter read. */
export interface Override {
  readonly select: string;
  readonly type?: ValueType;
  readonly multiple?: boolean;
  readonly required?: boolean;
  readonly help?: string;
}

/** A role: a scope and a highest effect. */
export interface Persona {
  /** Absent means every verb. */
  readonly allow?: readonly string[];
  readonly maxEffect?: Effect;
}

/** Whether a path that an agent gave to a source really lies in one of these folders. `cwd` is the call's own. */
export type IsWithin = (path: string, folders: readonly string[], source: string, cwd?: string) => boolean;

/** What a surface needs from its host. */
export interface SurfaceOptions {
  /** Needed by a `within` constraint, since this package touches no file. */
  readonly isWithin?: IsWithin;
  /** A folder of a `within` constraint, as a call of this source must write it. By default, as the policy does. */
  readonly spellFolder?: (folder: string, source: string, cwd?: string) => string;
  /** Runs a test of a caller's values against patterns or folders, and gives `undefined` if it has to stop it. */
  readonly withTimeLimit?: <Result>(test: () => Result) => Result | undefined;
  /** Tool names that no verb may take. */
  readonly reservedNames?: readonly string[];
  /** What refusals call these two tools. */
  readonly toolNames?: { readonly search: string; readonly execute: string };
  /** Each source's pack, by the source's name. */
  readonly packs?: Readonly<Record<string, Pack | undefined>>;
  /** Selectors of the parameters that make a call act as another profile than the active one. */
  readonly identityParameters?: readonly string[];
  /** The sources whose calls can be sealed, so that an undeclared verb cannot be anything but a read. */
  readonly sealable?: readonly string[];
  /** Accepts rules that match nothing, for a catalog that the policy was not written for. */
  readonly skipChecks?: boolean;
}
