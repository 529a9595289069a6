import type { CallContext, SecretFinder } from '@verbport/schema-core';
import { MaskedStream } from './masked-stream.js';

/** Masks the secrets in a stream of bytes, and leaves every other byte as it was. */
export class MaskedBytes {
  readonly #stream: MaskedStream;

  constructor(secrets: SecretFinder) {
    this.#stream = new MaskedStream(secrets);
  }

  get hasMasked(): boolean {
    return this.#stream.hasMasked;
  }

  write(chunk: Uint8Array | string): Buffer {
    return Buffer.from(this.#stream.write(Buffer.from(chunk).toString('latin1')), 'latin1');
  }

  end(): Buffer {
    return Buffer.from(this.#stream.end(), 'latin1');
  }
}

/** Runs a call whose bytes go to `write` and not into its job. If the job has masks, they hold there too. */
export async function withRawOutput<Result>(
  context: CallContext,
  write: CallContext['write'],
  run: (context: CallContext) => Promise<Result>,
): Promise<Result> {
  const { secrets } = context;
  if (!secrets) return run({ ...context, write });
  const masked = { stdout: new MaskedBytes(secrets), stderr: new MaskedBytes(secrets) };
  try {
    return await run({ ...context, write: (stream, chunk) => write(stream, masked[stream].write(chunk)) });
  } finally {
    for (const stream of ['stdout', 'stderr'] as const) write(stream, masked[stream].end());
  }
}
