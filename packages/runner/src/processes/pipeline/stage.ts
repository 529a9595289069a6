import type { CallContext, Outcome } from '@verbport/schema-core';

/** Where a stream goes. `stdout` is the pipe to the next stage or, from the last stage, the result's stdout. */
export type Sink = 'stdout' | 'stderr' | 'null' | FileSink;

/** A file to write, by its real path: a link in its place is refused. */
export interface FileSink {
  readonly file: string;
  readonly append?: boolean;
}

/** One command of a pipeline. */
export interface Stage {
  /** What a message calls it. */
  readonly name: string;
  /** Usually a source's `execute`, or `runLaunch`. It never rejects. */
  readonly run: (context: CallContext) => Promise<Outcome>;
  /** A filter reads text as UTF-8, whatever the stage before it prints. */
  readonly isFilter?: boolean;
  /** A file to read in place of the pipe, by its real path. */
  readonly stdin?: { readonly file: string };
  readonly stdout?: Sink;
  /** The same sink as `stdout` makes one stream of the two, as `2>&1` does. */
  readonly stderr?: Sink;
}

/** How a pipeline ended. */
export interface PipelineResult {
  /** The last stage's, unless a stage was stopped part-way. */
  readonly outcome: Outcome;
  /** What a shell's `$?` would be. */
  readonly status: number;
  /** Each stage's own. One that a closed pipe ended is `ok`. */
  readonly outcomes: readonly Outcome[];
}
