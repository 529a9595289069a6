import type { Parameter, Verb } from './catalog.js';
import { snakeCase } from './names.js';

/** The token that names an option or turns it on. A positional has none, nor has an option that can only go off. */
export function flagOf(parameter: Parameter): string | undefined {
  if (parameter.kind === 'positional') return undefined;
  if (parameter.flag !== undefined || parameter.offFlag !== undefined) return parameter.flag;
  return `${parameter.name.length === 1 ? '-' : '--'}${parameter.name.replaceAll('_', '-')}`;
}

/** What follows a parameter's flag, with the default filled in. */
export function takesOf(parameter: Parameter): NonNullable<Parameter['takes']> {
  return parameter.takes ?? (parameter.type === 'boolean' ? 'none' : 'value');
}

/**
 * The parameter that a key means: `dry_run`, `dry-run`, `dryRun`, `--dry-run`, or another of its flags.
 * An off token is no spelling, since its value would mean the opposite.
 */
export function findParameter(verb: Verb, key: string): Parameter | undefined {
  const { parameters } = verb;
  const exact =
    parameters.find((parameter) => parameter.name === key) ??
    parameters.find((parameter) => parameter.flag === key || parameter.flag === `-${key}`) ??
    parameters.find((parameter) => parameter.flagAliases?.includes(key));
  // `-X` and `-x` are different flags, so one letter is never folded.
  if (exact || /^-*[A-Z]$/.test(key)) return exact;
  const folded = fold(key);
  return (
    parameters.find((parameter) => fold(parameter.name) === folded) ??
    parameters.find(({ flagAliases }) => flagAliases?.some((flag) => flag.startsWith('--') && fold(flag) === folded))
  );
}

/** Parameters as a schema lists them: positionals first, each kind in declaration order. */
export function inSchemaOrder(parameters: readonly Parameter[]): Parameter[] {
  return parameters.toSorted((a, b) => Number(b.kind === 'positional') - Number(a.kind === 'positional'));
}

function fold(name: string): string {
  return name.split('.').map(snakeCase).join('.');
}
