import type { CallContext } from '@verbport/schema-core';

const TAIL_LENGTH = 4000;

/** A context that passes output on, and the end of each stream so far. */
export interface KeptTail {
  readonly context: CallContext;
  readonly tails: Readonly<Record<'stdout' | 'stderr', string>>;
}

/** Keeps the end of what a call prints. */
export function keepTail(context: CallContext): KeptTail {
  const tails = { stdout: '', stderr: '' };
  const write: CallContext['write'] = (stream, chunk, encoding) => {
    const end = typeof chunk === 'string' ? chunk.slice(-TAIL_LENGTH) : Buffer.from(chunk.subarray(-TAIL_LENGTH));
    tails[stream] = `${tails[stream]}${end}`.slice(-TAIL_LENGTH);
    context.write(stream, chunk, encoding);
  };
  return { context: { ...context, write }, tails };
}
