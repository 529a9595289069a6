import {
  type Effect,
  elementsOf,
  flagOf,
  type Json,
  type JsonObject,
  ownField,
  type Parameter,
  takesOf,
  type Verb,
} from '@verbport/schema-core';
import type { Entry } from '../entry.js';
import type { Rules } from '../rules/compile.js';
import { fitsFlag, type Selector, selects, selectsVerb } from '../rules/selector.js';
import { guessParameter, guessVerb } from './guess.js';

/** An effect, and what made it so. */
export interface Ruling {
  readonly effect: Effect;
  readonly rule: string;
}

/** A verb's effect with no parameter supplied. */
export interface VerbRuling extends Ruling {
  readonly isDeclared: boolean;
}

const RANK: Record<Effect, number> = { read: 0, write: 1, destructive: 2 };

/** Whether one effect is higher than another. */
export function exceeds(effect: Effect, limit: Effect): boolean {
  return RANK[effect] > RANK[limit];
}

/** The highest declaration wins. A guess raises it, unless this very verb was declared. */
export function verbEffect(rules: Rules, entry: Entry): VerbRuling {
  const { effect } = entry.verb;
  const declared = rules.effects.filter(({ selector }) => !selector.flag && selectsVerb(selector, entry));
  const rulings: Ruling[] = declared.map(({ selector, effect }) => ({ effect, rule: selector.rule }));
  if (effect) rulings.push({ effect, rule: 'declared by its author' });
  const isDeclared = rulings.length > 0;
  if (!isDeclared) rulings.push({ effect: 'write', rule: 'an undeclared verb is a write' });
  const isExact = effect !== undefined || declared.some(({ selector }) => !selector.hasWildcard);
  return { ...highest([...rulings, ...guessed(isExact ? undefined : guessVerb(entry))]), isDeclared };
}

/** A verb's effect, raised by the parameters that this call supplies. */
export function callEffect(rules: Rules, entry: Entry, verb: Verb, input: JsonObject): Ruling {
  const raised = verb.parameters.flatMap((parameter) => {
    const value = ownField(input, parameter.name);
    if (value === undefined) return [];
    const declared = rules.effects.filter(({ selector }) => selects(selector, entry, parameter));
    const rulings: Ruling[] = declared
      .filter(({ selector }) => isSupplied(parameter, value, selector))
      .map(({ selector, effect }) => ({ effect, rule: selector.rule }));
    if (!isSupplied(parameter, value)) return rulings;
    if (parameter.effect)
      return [...rulings, { effect: parameter.effect, rule: `"${parameter.name}" is declared so by its author` }];
    // Declaring a verb says nothing of its `--force`: only a rule that names the flag lowers that guess.
    const isExact = declared.some(({ selector }) => !selector.hasWildcard);
    return [...rulings, ...guessed(isExact ? undefined : guessParameter(parameter, value))];
  });
  const { effect, rule } = highest([verbEffect(rules, entry), ...raised]);
  return { effect, rule };
}

/** The highest effect that any call of this verb could have. */
export function highestEffectOf(rules: Rules, entry: Entry, verb: Verb): Effect {
  const everything = (switches: boolean): JsonObject =>
    Object.fromEntries(
      verb.parameters.map(({ name, type, choices }) => [name, type === 'boolean' ? switches : (choices ?? 'any')]),
    );
  return highest([true, false].map((switches) => callEffect(rules, entry, verb, everything(switches)))).effect;
}

// `force: false` supplies nothing; `verify: false` supplies `--no-verify`.
function isSupplied(parameter: Parameter, value: Json, selector?: Selector): boolean {
  if (typeof value !== 'boolean')
    return elementsOf(value).length > 0 && !(value === 0 && takesOf(parameter) === 'none');
  if (selector && parameter.offFlag && selector.flag === parameter.offFlag) return !value;
  if (selector?.flag && parameter.offFlag && !value && fitsFlag(selector.flag, parameter.offFlag)) return true;
  if (value) return parameter.kind === 'positional' || flagOf(parameter) !== undefined;
  return parameter.default === true || (parameter.offFlag !== undefined && parameter.flag === undefined);
}

function guessed(reason: string | undefined): Ruling[] {
  return reason ? [{ effect: 'destructive', rule: `a guess: ${reason}` }] : [];
}

function highest(rulings: readonly Ruling[]): Ruling {
  return rulings.reduce((best, ruling) => (exceeds(ruling.effect, best.effect) ? ruling : best));
}
