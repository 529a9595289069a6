import type { Json, Parameter } from '@verbport/schema-core';

/** The flags inside a list of positionals, which a verb may hand on to another program: `--env` of `--env=test`. */
export function passedFlags({ kind, multiple }: Parameter, values: readonly Json[]): string[] {
  if (kind !== 'positional' || (!multiple && values.length < 2)) return [];
  return values.flatMap((element) => (typeof element === 'string' && /^--?\w[^=\s]*/.exec(element)?.[0]) || []);
}
