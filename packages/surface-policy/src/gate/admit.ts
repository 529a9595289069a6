import type { Effect } from '@verbport/schema-core';
import { exceeds, type Ruling, verbEffect } from '../effects/effect.js';
import type { Entry } from '../entry.js';
import type { PersonaRules, Rules } from '../rules/compile.js';
import { selectsVerb } from '../rules/selector.js';
import { deniedParameters } from '../rules/shape.js';
import type { Permit, Refusal } from './decision.js';

/** Who is asking. */
export interface Standing {
  readonly rules: Rules;
  readonly persona?: string;
}

/** Judges a verb whatever its input, or a call once its own effect is known. */
export function admit(standing: Standing, entry: Entry, call?: Ruling): Permit | Refusal {
  const { rules, persona } = standing;
  const own = verbEffect(rules, entry);
  const { effect, rule } = call ?? own;
  const denial = findDenial(rules, entry) ?? (!own.isDeclared && rules.undeclared === 'deny' && 'undeclared: "deny"');
  if (denial)
    return deny(`"${entry.id}" is denied by the operator (${denial}). Do not look for another way.`, denial, effect);
  const role = persona === undefined ? undefined : rules.personas.get(persona);
  if (role && !canCall(role, entry, effect)) {
    const isInScope = canCall(role, entry, 'read');
    const cause = isInScope
      ? `is ${effect} (${rule}), above the "${role.maxEffect}" limit of`
      : 'is outside the scope of';
    const message = `"${entry.id}" ${cause} the persona "${persona}". ${whoCould(rules, entry, effect)}`;
    return deny(message, `personas.${persona}.${isInScope ? 'maxEffect' : 'allow'}`, effect);
  }
  if (rules.readOnly && effect !== 'read') {
    const message = `"${entry.id}" is ${effect} (${rule}), and this server runs only reads.`;
    return { action: 'refuse', code: 'not_read_only', message, rule: 'readOnly', effect };
  }
  if (effect === 'destructive') return { action: 'ask', effect, rule };
  if (!own.isDeclared && rules.undeclared === 'ask') return { action: 'ask', effect, rule: 'undeclared: "ask"' };
  return { action: 'allow', effect, rule };
}

/** A refusal by the operator's rule. */
export function deny(message: string, rule: string, effect: Effect): Refusal {
  return { action: 'refuse', code: 'denied', message, rule, effect };
}

function findDenial(rules: Rules, entry: Entry): string | undefined {
  const selectors = rules.deny.filter((selector) => selectsVerb(selector, entry));
  if (selectors.length === 0) return undefined;
  const whole = selectors.find(({ flag }) => !flag);
  if (whole) return whole.rule;
  // A verb cannot run without a parameter that it requires.
  return [...deniedParameters(rules, entry, entry.verb)].find(([parameter]) => parameter.required)?.[1].rule;
}

function canCall({ allow, maxEffect }: PersonaRules, entry: Entry, effect: Effect): boolean {
  return !exceeds(effect, maxEffect) && (!allow || allow.some((selector) => selectsVerb(selector, entry)));
}

function whoCould(rules: Rules, entry: Entry, effect: Effect): string {
  const able = [...rules.personas].filter(([, role]) => canCall(role, entry, effect)).map(([name]) => `"${name}"`);
  if (able.length === 0) return 'No persona can make this call.';
  return `The persona ${able.join(' or ')} could make this call; only the operator can switch.`;
}
