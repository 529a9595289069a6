import { isSecret, type Json, type Parameter, takesOf, type Verb } from '@verbport/schema-core';
import type { Entry } from '../entry.js';
import { parseElement, parseOne } from '../gate/parse-one.js';
import type { Override } from '../policy.js';
import type { Rules } from './compile.js';

/** A verb with the operator's overrides applied and its secrets marked. */
export function correctedVerb(rules: Rules, entry: Entry): Verb {
  const parameters = mapWithCases(entry.verb.parameters, (original) => {
    const parameter = rules.overrides.onParameter(entry, original).reduce(applyOverride, original);
    const isMasked = isSecret(parameter) || rules.secrets.onParameter(entry, parameter).length > 0;
    return isMasked ? { ...parameter, secret: true } : parameter;
  });
  return { ...entry.verb, parameters };
}

/** Changes each parameter, and also where a function that switches on an action declares it again for that action. */
export function mapWithCases(
  parameters: readonly Parameter[],
  change: (parameter: Parameter) => Parameter,
): Parameter[] {
  return parameters.map(change).map((parameter) => {
    const cases = parameter.cases?.map((one) => ({ ...one, parameters: mapWithCases(one.parameters, change) }));
    return cases ? { ...parameter, cases } : parameter;
  });
}

function applyOverride(parameter: Parameter, override: Override): Parameter {
  const { type = parameter.type, multiple = parameter.multiple, required = parameter.required } = override;
  const changed = { ...parameter, type, multiple, required, help: override.help ?? parameter.help };
  if (type === parameter.type && multiple === parameter.multiple) return changed;
  // A new type does not change what the parser expects after the flag: a switch becomes a counter.
  const isSwitch = takesOf(parameter) === 'none';
  const staysSwitch = isSwitch && (type === 'boolean' || type === 'integer');
  const takes = staysSwitch ? 'none' : parameter.takes === 'optional' ? 'optional' : 'value';
  const plain: Parameter = { ...changed, takes, choices: undefined };
  const convert = (value: Json): Json => parseElement(plain, value) ?? value;
  return {
    ...plain,
    choices: parameter.choices?.map(convert),
    default: parameter.default === undefined ? undefined : (parseOne(plain, parameter.default) ?? parameter.default),
  };
}
