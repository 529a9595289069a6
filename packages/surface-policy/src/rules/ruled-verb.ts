import type { JsonObject, Parameter, Verb } from '@verbport/schema-core';
import { bindCondition, type Condition } from '../effects/condition.js';
import type { Entry } from '../entry.js';
import { type Limit, mustBeGiven, showLimit } from '../gate/constraints.js';
import { parseOne } from '../gate/parse-one.js';
import { isOnByDefault } from '../gate/received.js';
import type { SurfaceOptions } from '../policy.js';
import type { Rules } from './compile.js';
import { correctedVerb, mapWithCases } from './corrected-verb.js';
import { type Selector, statesNamedBy } from './selector.js';

/** A verb with the rules on its parameters applied. */
export interface RuledVerb {
  /** With the operator's corrections and nothing removed: what argv is built from. */
  readonly whole: Verb;
  /** What input is parsed against. Limits are judged afterwards, so that breaking one is a denial. */
  readonly accepted: Verb;
  /** What the agent sees: no denied parameter, and limits written into the rest. */
  readonly shown: Verb;
  readonly denied: ReadonlyMap<Parameter, Selector>;
  readonly limits: readonly Limit[];
  /** The objects in `effects` that this verb has the parameters for. */
  readonly conditions: readonly Condition[];
  /** Values that are sent for the agent. */
  readonly fixed: JsonObject;
  /** The denial of a parameter that the verb cannot run without. */
  readonly fatalDenial?: Selector;
}

/** Applies the rules on parameters to one verb. */
export function applyRules(rules: Rules, entry: Entry, { spellFolder }: SurfaceOptions): RuledVerb {
  const whole = correctedVerb(rules, entry);
  const denied = new Map<Parameter, Selector>();
  const limits: Limit[] = [];
  let fatalDenial: Selector | undefined;
  for (const parameter of whole.parameters) {
    const denials = rules.deny.onParameter(entry, parameter).map(({ selector }) => selector);
    // Hiding a switch that is on by default would leave it on for good. The call has to turn it off.
    const ofDefault = denials.find((selector) => deniesDefault(selector, parameter));
    const hiding = denials.find((selector) => !deniesDefault(selector, parameter));
    if (hiding) denied.set(parameter, hiding);
    if (ofDefault) limits.push({ parameter, constraint: { selector: ofDefault, oneOf: [false] } });
    if (ofDefault && (hiding || !canTurnOff(entry.verb, parameter))) fatalDenial ??= ofDefault;
    if (hiding && parameter.required) fatalDenial ??= hiding;
    for (const constraint of rules.constraints.onParameter(entry, parameter)) limits.push({ parameter, constraint });
  }
  const fixed = Object.fromEntries(
    limits.flatMap(({ parameter, constraint: { value } }) =>
      value === undefined ? [] : [[parameter.name, parseOne(parameter, value) ?? value]],
    ),
  );
  const kept = whole.parameters.filter((parameter) => !denied.has(parameter));
  const accepted = mapWithCases(kept, (one) =>
    Object.hasOwn(fixed, one.name) ? { ...one, required: false, requiredWith: undefined, cases: undefined } : one,
  );
  const spell = (folder: string): string => spellFolder?.(folder, entry.source) ?? folder;
  const shown = accepted.map((parameter) => {
    const own = limits.filter((limit) => limit.parameter.name === parameter.name);
    const limited = own.reduce((one, { constraint }) => showLimit(one, constraint, spell), parameter);
    const isNeeded = !Object.hasOwn(fixed, parameter.name) && own.some(mustBeGiven);
    if (!isNeeded && !limited.secret) return limited;
    const { default: _hidden, ...withoutDefault } = limited;
    return isNeeded ? { ...withoutDefault, required: true } : withoutDefault;
  });
  return {
    whole,
    accepted: { ...whole, parameters: accepted },
    shown: { ...whole, parameters: shown },
    denied,
    limits,
    conditions: rules.effects.onVerb(entry).flatMap((rule) => bindCondition(rule, whole) ?? []),
    fixed,
    fatalDenial,
  };
}

/** The verb that search indexes: no denied parameter, and the operator's words. Most verbs pass through untouched. */
export function searchableVerb(rules: Rules, entry: Entry, ruledOf: (entry: Entry) => RuledVerb): Verb {
  const words = rules.aliases.onVerb(entry).flatMap((alias) => alias.words);
  const verb = rules.deny.hasFlags(entry) || rules.overrides.hasFlags(entry) ? ruledOf(entry).accepted : entry.verb;
  return words.length > 0 ? { ...verb, keywords: [...(verb.keywords ?? []), ...words] } : verb;
}

function deniesDefault({ flag = '' }: Selector, parameter: Parameter): boolean {
  if (!isOnByDefault(parameter)) return false;
  const { on, off } = statesNamedBy(flag, parameter);
  return on && !off;
}

// A verb with no template may be a function, which takes `false` as it is.
function canTurnOff({ argv }: Verb, { offFlag, takes }: Parameter): boolean {
  return offFlag !== undefined || takes === 'value' || argv === undefined;
}
