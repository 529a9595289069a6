import { closeSync, writeFileSync } from 'node:fs';
import type { CallContext } from '@verbport/schema-core';
import { decoderFor } from '../../text/decode.js';
import type { Pipe } from './pipe.js';
import { openSink } from './redirect.js';
import type { FileSink } from './stage.js';

/** Takes one stream of a stage to where it goes. `write` and `end` may throw. */
export interface Outlet {
  readonly write: (chunk: Uint8Array | string, encoding?: string) => void;
  readonly end?: () => void;
  readonly pipe?: Pipe;
}

/** To a stream of the result. */
export function resultOutlet(context: CallContext, stream: 'stdout' | 'stderr'): Outlet {
  return {
    write: (chunk, encoding) => context.write(stream, chunk, encoding),
    // The next command's encoding and format are worked out afresh.
    end: () => context.write(stream, ''),
  };
}

/** To a file. Writing at once is the back-pressure. */
export function fileOutlet(sink: FileSink): Outlet {
  const descriptor = openSink(sink);
  return { write: (chunk) => writeFileSync(descriptor, chunk), end: () => closeSync(descriptor) };
}

/** To the next stage. A filter gets text in a declared encoding as UTF-8, which is what its patterns are in. */
export function pipeOutlet(pipe: Pipe, { toFilter }: { readonly toFilter?: boolean }): Outlet {
  let decoder: ReturnType<typeof decoderFor> | undefined;
  function write(chunk: Uint8Array | string, encoding?: string): void {
    if (!toFilter || !encoding || typeof chunk === 'string') pipe.stream.write(chunk);
    else {
      decoder ??= decoderFor(chunk, { encoding });
      pipe.stream.write(decoder.decode(chunk, { stream: true }));
    }
  }
  return { write, pipe };
}
