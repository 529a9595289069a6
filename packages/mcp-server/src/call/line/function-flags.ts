import { flagOf, type Parameter, type Verb } from '@verbport/schema-core';

const flagged = new WeakMap<Verb, Verb>();

/** A function's verb as a line spells it: `--dry-run`, `--dry_run` and `--no-dry-run` for the argument `dry_run`. */
export function withFlags(verb: Verb): Verb {
  const known = flagged.get(verb) ?? { ...verb, parameters: verb.parameters.map(withSpellings) };
  flagged.set(verb, known);
  return known;
}

function withSpellings(parameter: Parameter): Parameter {
  const flag = flagOf(parameter);
  if (flag === undefined) return parameter;
  const offFlag = parameter.type === 'boolean' ? `--no-${flag.replace(/^-+/, '')}` : undefined;
  return { ...parameter, flag, offFlag, flagAliases: [`--${parameter.name}`] };
}
