import { type Json, type Parameter, takesOf, type Verb } from '@verbport/schema-core';
import type { Entry } from '../entry.js';
import { type Limit, mustBeGiven, parseOne, showLimit } from '../gate/constraints.js';
import { looksSecret } from '../gate/secrets.js';
import type { Override } from '../policy.js';
import type { Rules } from './compile.js';
import { type Selector, selects, selectsVerb } from './selector.js';

/** A verb under a policy. */
export interface Shape {
  /** With the operator's corrections and nothing removed: what argv is built from. */
  readonly whole: Verb;
  /** What input is parsed against. Limits are judged afterwards, so that breaking one is a denial. */
  readonly accepted: Verb;
  /** What the agent sees: no denied parameter, and limits written into the rest. */
  readonly shown: Verb;
  readonly denied: ReadonlyMap<Parameter, Selector>;
  readonly limits: readonly Limit[];
  /** Values that are sent for the agent. */
  readonly fixed: Readonly<Record<string, Json>>;
}

/** Applies the rules on parameters to one verb. */
export function shapeVerb(rules: Rules, entry: Entry): Shape {
  const whole = correctedVerb(rules, entry);
  const denied = deniedParameters(rules, entry, whole);
  const kept = whole.parameters.filter((parameter) => !denied.has(parameter));
  const limits = whole.parameters.flatMap((parameter) =>
    rules.constraints
      .filter(({ selector }) => selects(selector, entry, parameter))
      .map((constraint) => ({ parameter, constraint })),
  );
  const fixed = Object.fromEntries(
    limits.flatMap(({ parameter, constraint: { value } }) =>
      value === undefined ? [] : [[parameter.name, parseOne(parameter, value) ?? value]],
    ),
  );
  const accepted = mapWithCases(kept, (one) =>
    Object.hasOwn(fixed, one.name) ? { ...one, required: false, requiredWith: undefined, cases: undefined } : one,
  );
  const shown = accepted.map((parameter) => {
    const own = limits.filter((limit) => limit.parameter.name === parameter.name);
    const limited = own.reduce((one, { constraint }) => showLimit(one, constraint), parameter);
    const isNeeded = !Object.hasOwn(fixed, parameter.name) && own.some(mustBeGiven);
    const { default: _hidden, ...withoutDefault } = limited;
    if (isNeeded) return { ...withoutDefault, required: true };
    return limited.secret ? withoutDefault : limited;
  });
  return {
    whole,
    accepted: { ...whole, parameters: accepted },
    shown: { ...whole, parameters: shown },
    denied,
    limits,
    fixed,
  };
}

/** A verb with the operator's overrides applied and its secrets marked. */
export function correctedVerb(rules: Rules, entry: Entry): Verb {
  const parameters = mapWithCases(entry.verb.parameters, (original) => {
    const parameter = rules.overrides
      .filter(({ selector }) => selects(selector, entry, original))
      .reduce(applyOverride, original);
    const isSecret = looksSecret(parameter) || rules.secrets.some((selector) => selects(selector, entry, parameter));
    return isSecret ? { ...parameter, secret: true } : parameter;
  });
  return { ...entry.verb, parameters };
}

/** The verb that search indexes: no denied parameter, and the operator's words. Most verbs pass through untouched. */
export function searchableVerb(rules: Rules, entry: Entry): Verb {
  const words = rules.aliases.flatMap((alias) => (selectsVerb(alias.selector, entry) ? alias.words : []));
  const isShaped = [...rules.deny, ...rules.overrides.map(({ selector }) => selector)].some(
    (selector) => selector.flag && selectsVerb(selector, entry),
  );
  const verb = isShaped ? shapeVerb(rules, entry).accepted : entry.verb;
  return words.length > 0 ? { ...verb, keywords: [...(verb.keywords ?? []), ...words] } : verb;
}

/** A verb's denied parameters, each with the rule that denies it. */
export function deniedParameters(rules: Rules, entry: Entry, verb: Verb): Map<Parameter, Selector> {
  const selectors = rules.deny.filter((selector) => selector.flag && selectsVerb(selector, entry));
  return new Map(
    selectors.flatMap((selector) =>
      verb.parameters.filter((one) => selects(selector, entry, one)).map((one) => [one, selector] as const),
    ),
  );
}

// A function that switches on an action declares some parameters again for each action.
function mapWithCases(parameters: readonly Parameter[], change: (parameter: Parameter) => Parameter): Parameter[] {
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
  const convert = (value: Json): Json => parseOne({ ...plain, multiple: false }, value) ?? value;
  return {
    ...plain,
    choices: parameter.choices?.map(convert),
    default: parameter.default === undefined ? undefined : (parseOne(plain, parameter.default) ?? parameter.default),
  };
}
