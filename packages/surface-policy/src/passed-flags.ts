import { elementsOf, type Json, type Parameter } from '@verbport/schema-core';

/** The flags inside a list of positionals, which a verb may hand on to another program: `--env` of `--env=test`. */
export function passedFlags({ kind, multiple }: Parameter, value: Json | undefined): string[] {
  if (kind !== 'positional' || !multiple || value === undefined) return [];
  return elementsOf(value).flatMap(
    (element) => (typeof element === 'string' && /^--?\w[^=\s]*/.exec(element)?.[0]) || [],
  );
}
