import type { Readable } from 'node:stream';
import { type CallContext, type Failure, messageOf, type Outcome } from '@verbport/schema-core';
import { followSignal } from '../follow-signal.js';
import { BROKEN_PIPE_STATUS, ClosedPipeWatch } from './closed-pipe.js';
import { maskedInput } from './filter-input.js';
import { fileOutlet, type Outlet, pipeOutlet, resultOutlet } from './outlets.js';
import type { Pipe } from './pipe.js';
import { openSource } from './redirect.js';
import type { Sink, Stage } from './stage.js';

/** A stage's place in its pipeline. */
export interface Neighbours {
  readonly from?: Pipe;
  readonly to?: Pipe;
  readonly toFilter?: boolean;
  /** Asked when a filter is about to get a mask. */
  readonly mayPassMask: () => boolean;
}

type Stream = 'stdout' | 'stderr';

/** Runs one stage with its redirections, and closes its pipes and files. It never rejects. */
export async function runStage(stage: Stage, neighbours: Neighbours, context: CallContext): Promise<Outcome> {
  const { from, to, mayPassMask } = neighbours;
  const outlets = new Map<Sink, Outlet>();
  const outletFor = (sink: Sink): Outlet =>
    outlets.get(sink) ?? (outlets.set(sink, openOutlet(sink, neighbours, context)).get(sink) as Outlet);
  let file: Readable | undefined;
  try {
    file = stage.stdin && openSource(stage.stdin.file);
    const streams = { stdout: outletFor(stage.stdout ?? 'stdout'), stderr: outletFor(stage.stderr ?? 'stderr') };
    const { secrets } = context;
    const bytes = file ?? from?.stream;
    const input = bytes && secrets && stage.isFilter ? maskedInput(bytes, secrets, mayPassMask) : bytes;
    return await runConnected(stage, { input, to, streams }, context);
  } catch (error) {
    return redirectionFailure(error);
  } finally {
    for (const outlet of outlets.values()) outlet.end?.();
    file?.destroy();
    from?.stream.destroy();
    // A reader that is being stopped must not take half of its input for all of it, and act on that.
    if (!context.signal.aborted) to?.stream.end();
  }
}

function openOutlet(sink: Sink, { to, toFilter }: Neighbours, context: CallContext): Outlet {
  if (sink === 'null') return { write: () => {} };
  if (typeof sink === 'object') return fileOutlet(sink);
  return sink === 'stdout' && to ? pipeOutlet(to, { toFilter }) : resultOutlet(context, sink);
}

interface Connections {
  readonly input?: AsyncIterable<Uint8Array>;
  readonly to?: Pipe;
  readonly streams: Readonly<Record<Stream, Outlet>>;
}

async function runConnected(stage: Stage, { input, to, streams }: Connections, context: CallContext): Promise<Outcome> {
  const { signal, abort, release } = followSignal(context.signal);
  const watch = new ClosedPipeWatch(to, abort);
  let failure: Failure | undefined;

  function write(stream: Stream, chunk: Uint8Array | string, encoding?: string): void {
    if (failure) return;
    try {
      if (streams[stream].pipe?.isClosed) watch.lose(chunk.length);
      else streams[stream].write(chunk, encoding);
    } catch (error) {
      failure = redirectionFailure(error);
      abort();
    }
  }

  let outcome = await stage.run({
    ...context,
    signal,
    write,
    pipes: {
      input,
      mergesOutput: streams.stdout === streams.stderr && stage.stdout !== 'null',
      backlog: (stream) => streams[stream].pipe?.backlog,
      onReaderGone: (stream, close) => streams[stream].pipe && watch.addCloser(close),
    },
  });
  release();

  // What a function returns is its output, wherever that does not go straight to the result.
  if (outcome.status === 'ok' && outcome.value !== undefined && (to || (stage.stdout ?? 'stdout') !== 'stdout')) {
    const { value, ...rest } = outcome;
    const text = typeof value === 'string' ? value : JSON.stringify(value);
    write('stdout', text === '' || text.endsWith('\n') ? text : `${text}\n`);
    outcome = rest;
  }
  const isCutOff = watch.finish(outcome) && to !== undefined && !context.signal.aborted;
  return failure ?? (isCutOff ? { status: 'ok', exitCode: BROKEN_PIPE_STATUS } : outcome);
}

function redirectionFailure(error: unknown): Failure {
  return { status: 'failed', code: 'exit_code', exitCode: 1, message: `A redirection failed: ${messageOf(error)}.` };
}
