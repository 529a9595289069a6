import { type CallContext, parseInput, type Source, toJsonSchema, type Verb } from '@verbport/schema-core';
import type { Declaration } from '../declaration.js';
import { fromFunctions } from '../from-functions.js';

/** A source of one function, which gives back what it is given. */
export function echo(declared: Declaration['arguments'], more: Partial<Declaration> = {}): Source {
  return fromFunctions({ echo: { arguments: declared, handler: (input) => input, ...more } }, { name: 'lib' });
}

/** The first verb. It throws the reason when that is a gap. */
export function verbOf({ catalog }: Source): Verb {
  if (!catalog.verbs[0]) throw new Error(catalog.gaps[0]?.reason);
  return catalog.verbs[0];
}

/** The advertised properties of the first verb. */
export function propertiesOf(source: Source): object {
  return toJsonSchema(verbOf(source)).properties;
}

/** Parses, validates and runs as the server does. It gives the value, the faults as one text, or the failure. */
export async function call(source: Source, sent: unknown, context: Partial<CallContext> = {}): Promise<unknown> {
  const verb = verbOf(source);
  const parsed = parseInput(verb, sent);
  const faults = parsed.ok ? await source.validate?.({ verb, input: parsed.input }) : parsed.faults;
  if (!parsed.ok || faults?.length) return faults?.map(({ message }) => message).join('\n');
  const quiet = { signal: new AbortController().signal, write: () => {}, progress: () => {} };
  const outcome = await source.execute({ verb, input: parsed.input }, { ...quiet, ...context });
  return outcome.status === 'ok' ? outcome.value : outcome;
}
