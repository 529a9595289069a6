import type { JsonObject, Outcome, Source, Verb } from '@verbport/schema-core';

/** Calls one verb of a source, and gives how it ended and what it printed on stdout. */
export async function callVerb(
  source: Source,
  id: string,
  input: JsonObject = {},
): Promise<{ outcome: Outcome; stdout: string }> {
  const verb = source.catalog.verbs.find(({ path }) => path.join(' ') === id) as Verb;
  let stdout = '';
  const write = (stream: string, chunk: Uint8Array | string): void => {
    if (stream === 'stdout') stdout += Buffer.from(chunk);
  };
  const outcome = await source.execute({ verb, input }, { signal: new AbortController().signal, write, progress() {} });
  return { outcome, stdout };
}
