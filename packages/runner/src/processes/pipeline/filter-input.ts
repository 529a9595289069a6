import type { Failure, SecretFinder } from '@verbport/schema-core';
import { MaskedBytes } from '../../masks/masked-bytes.js';
import type { Stage } from './stage.js';

/** Where the first of these stages, a filter, passes its output to a command or a file: that one, for a message. */
export function maskWouldReach(stages: readonly Stage[]): string | undefined {
  for (const stage of stages) {
    if (!stage.isFilter) return `"${stage.name}"`;
    const file = [stage.stdout, stage.stderr].find((sink) => typeof sink === 'object');
    if (file) return `the file ${file.file}`;
  }
  return undefined;
}

/** Why a pipeline was stopped at a secret. */
export function secretInPipe(filter: Stage, reached: string): Failure {
  const message =
    `Stopped: the input of "${filter.name}" holds a secret. A filter gets only its mask, and that would have gone on ` +
    `to ${reached} in place of the real value. Leave out the filter, so that the secret passes unread. ` +
    'The line may have done part of its work: check before running it again.';
  return { status: 'unknown', code: 'secret_in_pipe', message };
}

/** A filter's input with its secrets masked. It ends before the first mask, unless `mayPassMask` allows that. */
export async function* maskedInput(
  input: AsyncIterable<Uint8Array>,
  secrets: SecretFinder,
  mayPassMask: () => boolean,
): AsyncGenerator<Uint8Array> {
  const stream = new MaskedBytes(secrets);
  const isStopped = (): boolean => stream.hasMasked && !mayPassMask();
  for await (const chunk of input) {
    const bytes = stream.write(chunk);
    if (isStopped()) return;
    yield bytes;
  }
  const rest = stream.end();
  if (!isStopped()) yield rest;
}
