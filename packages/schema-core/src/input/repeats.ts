import { isSlot, templateOf } from '../argv/template.js';
import type { Parameter, Verb } from '../catalog.js';
import { takesOf } from '../spelling.js';

/** The parameter to check a value against. Under the verb's `mayRepeat`, a list is the parameter given several times. */
export function allowingRepeats(verb: Verb, parameter: Parameter, raw: unknown): Parameter {
  const { multiple, minItems, maxItems, kind, type, name } = parameter;
  if (!verb.mayRepeat || !Array.isArray(raw) || takesOf(parameter) === 'none') return parameter;
  if (kind === 'positional' && !endsOperands(verb, name)) return parameter;
  if (!multiple) return type === 'any' || type === 'object' ? parameter : { ...parameter, multiple: true };
  const isWholeGroups = minItems !== undefined && minItems === maxItems && raw.length % minItems === 0;
  return isWholeGroups ? { ...parameter, maxItems: undefined } : parameter;
}

/** The verb to check a typed line's input against. Any option can be typed twice, and a usage line may overstate what it needs. */
export function asTyped(verb: Verb): Verb {
  const loosen = (one: Parameter): Parameter => (one.kind === 'positional' ? { ...one, required: false } : one);
  return { ...verb, mayRepeat: true, parameters: verb.mayRepeat ? verb.parameters.map(loosen) : verb.parameters };
}

// No positional follows it on its side of `--`, so more values shift nothing.
function endsOperands(verb: Verb, name: string): boolean {
  const operands = new Set(verb.parameters.flatMap((one) => (one.kind === 'positional' ? one.name : [])));
  const parts = templateOf(verb).filter((part) => !isSlot(part) || operands.has(part.parameter));
  const next = parts[parts.findIndex((part) => isSlot(part) && part.parameter === name) + 1];
  return next === undefined || !isSlot(next);
}
