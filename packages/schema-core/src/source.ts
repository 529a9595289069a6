import type { Catalog, Json, JsonObject, Verb } from './catalog.js';
import type { Fault } from './fault.js';
import type { Launch, LaunchWrap } from './launch.js';
import type { Pack } from './pack.js';
import type { SourceSandboxing } from './sandbox.js';

/** One served program or set of functions. */
export interface Source {
  readonly catalog: Catalog;
  /**
   * The catalog as it is now, for a source that can change while it is served. It gives the same object for as long as
   * that holds, and never rejects: a source that can no longer be read has an `unreadCatalog`.
   */
  readonly currentCatalog?: () => Promise<Catalog>;
  /** One line that tells the agent what it is for. */
  readonly description?: string;
  /** Values that were given to it as secrets. */
  readonly secrets?: readonly string[];
  /** Present when its verbs are command lines. The call then arrives with its `argv`. */
  readonly program?: Program;
  /** What is known of its program. It replaces the guess. */
  readonly pack?: Pack;
  /** The absolute folder that it runs in. */
  readonly cwd?: string;
  /** More absolute folders in which a call may run. */
  readonly roots?: readonly string[];
  /** What becomes of a typed flag that the catalog lacks. By default the call is refused. */
  readonly unlisted?: 'refuse' | 'ask';
  /** What its processes start from, if it has any. */
  readonly launch?: Launch;
  /** What it brings to a sandbox, should it get one. */
  readonly sandbox?: SourceSandboxing;
  /** How long one call may run. */
  readonly timeoutSeconds?: number;
  /** The most of its calls that may run at once, within the limit of the whole server. */
  readonly maxRunning?: number;
  /** Checks that a catalog cannot express. It runs before anyone is asked to approve, and changes nothing. */
  readonly validate?: (call: Call) => Promise<readonly Fault[]>;
  /** Never rejects: a failure is an outcome. */
  readonly execute: (call: Call, context: CallContext) => Promise<Outcome>;
  /** Ends whatever it keeps running between calls. */
  readonly close?: () => Promise<void>;
}

/** How a source's command lines begin, and what they print. */
export interface Program {
  readonly command: readonly string[];
  readonly leadingArgs?: readonly string[];
  /** `json` when it is declared to print JSON on stdout. */
  readonly output?: 'text' | 'json';
  /** Its verbs are the files of a folder, so a line may name one by its path: `./scripts/seed.sh`. */
  readonly isFolder?: boolean;
}

/** A call that has been parsed. */
export interface Call {
  readonly verb: Verb;
  /** As `parseInput` gives it: flat, typed, under the parameters' own names. */
  readonly input: JsonObject;
  /** All that follows the program's `command`, leading arguments included. */
  readonly argv?: readonly string[];
  readonly stdin?: string;
  /** The absolute folder to run in, in place of the source's. */
  readonly cwd?: string;
  /** Set on top of the source's variables. */
  readonly env?: Readonly<Record<string, string>>;
  /** Exit statuses that count as success, besides the source's. */
  readonly successExitCodes?: readonly number[];
  /** In place of the wrap of the source's launch. */
  readonly wrap?: LaunchWrap;
}

/** What a running call can use. */
export interface CallContext {
  readonly signal: AbortSignal;
  /** Takes output as it comes. Bytes may end in the middle of a character; an empty string says that they are over. */
  readonly write: (stream: 'stdout' | 'stderr', chunk: Uint8Array | string, encoding?: string) => void;
  /** Says how far the call is, without adding to its output. */
  readonly progress: (message: string) => void;
  /** Present when the call is a stage of a pipeline. A source may ignore it. */
  readonly pipes?: StagePipes;
  /** Present when output is masked. What goes to `write` is masked there, so only a pipeline needs this. */
  readonly secrets?: SecretFinder;
}

/** Finds the secrets in what programs print. */
export interface SecretFinder {
  /** In order, and none overlaps another. */
  readonly find: (text: string) => readonly TextRange[];
  /** Each known value, in every form that is looked for. */
  readonly spellings: readonly string[];
}

/** A part of a text, from one index up to another. */
export type TextRange = readonly [start: number, end: number];

/** How a call is joined to the other stages of its pipeline. */
export interface StagePipes {
  /** What it reads, unless the call has `stdin` of its own. */
  readonly input?: AsyncIterable<Uint8Array>;
  /** Whether stdout and stderr go to one place, so that their order matters. */
  readonly mergesOutput: boolean;
  /** While a stream's reader is behind: a promise to wait for before writing more. */
  readonly backlog: (stream: 'stdout' | 'stderr') => Promise<void> | undefined;
  /** Offers a way to close a stream once its reader has gone. Without one, a call that writes on is cancelled. */
  readonly onReaderGone: (stream: 'stdout' | 'stderr', close: () => void) => void;
}

/** How a call ended. Its output went to `CallContext.write`. */
export type Outcome = Success | Failure;

/** The call did its work. `value` is what a function returned. */
export interface Success {
  readonly status: 'ok';
  readonly exitCode?: number;
  readonly value?: Json;
}

/** `refused`: nothing ran. `failed`: it ran. `unknown`: it was stopped part-way. */
export interface Failure {
  readonly status: 'refused' | 'failed' | 'unknown';
  /** Stable, and an open set. */
  readonly code: string;
  /** The cause and the way out, in whole sentences. `refusalText` adds that nothing was run. */
  readonly message: string;
  readonly exitCode?: number;
  readonly signal?: string;
}

/** Runs one known program to its end. Adapters start no process: their caller passes this in. */
export type Run = (args: readonly string[], options?: RunOptions) => Promise<RunResult>;

/** What an adapter may ask of one run. */
export interface RunOptions {
  /** Added to the program's environment. */
  readonly env?: Readonly<Record<string, string>>;
  /** A scratch folder to run in, in place of the program's own. */
  readonly cwd?: string;
  readonly timeoutSeconds?: number;
  readonly signal?: AbortSignal;
}

/** A finished run, with its output as the program wrote it. */
export interface RunResult {
  readonly outcome: Outcome;
  readonly stdout: string;
  readonly stderr: string;
}
