import type { CallContext } from '@verbport/schema-core';

const TAIL_LENGTH = 4000;

/** A context that passes output on, and keeps the end of each stream. */
export function keepTail(context: CallContext): { readonly context: CallContext; readonly tail: () => string } {
  const tails = { stdout: '', stderr: '' };
  const write: CallContext['write'] = (stream, chunk, encoding) => {
    const end = typeof chunk === 'string' ? chunk.slice(-TAIL_LENGTH) : Buffer.from(chunk.subarray(-TAIL_LENGTH));
    tails[stream] = `${tails[stream]}${end}`.slice(-TAIL_LENGTH);
    context.write(stream, chunk, encoding);
  };
  return { context: { ...context, write }, tail: () => tails.stdout + tails.stderr };
}
