import type { Effect } from '@verbport/schema-core';
import { exceeds } from '../effects/ruling.js';
import { type VerbRuling, verbEffect } from '../effects/verb-effect.js';
import type { Entry } from '../entry.js';
import type { SurfaceOptions } from '../policy.js';
import type { PersonaRules, Rules } from '../rules/compile.js';
import type { RuledVerb } from '../rules/ruled-verb.js';
import type { Permit, Refusal } from './decision.js';

/** All that the gate knows beyond the request. */
export interface Gate {
  readonly rules: Rules;
  readonly persona?: string;
  readonly options: SurfaceOptions;
  readonly ruledOf: (entry: Entry) => RuledVerb;
}

/** Judges the most harmless call that a verb allows. If that is refused, so is every call, whatever its input. */
export function admitVerb(gate: Gate, entry: Entry, isSentAsRead = false): Permit | Refusal {
  const { rules } = gate;
  const plain = admit(gate, entry, verbEffect(rules, entry), isSentAsRead);
  if (!rules.effects.onVerb(entry).some(({ call }) => call)) return plain;
  return gate
    .ruledOf(entry)
    .conditions.map(({ rule }) => admit(gate, entry, verbEffect(rules, entry, [rule])))
    .reduce((best, other) => (isMilder(other, best) ? other : best), plain);
}

/** Judges a call of a verb, once its effect is known. `isSentAsRead`: it came through a tool that runs only reads. */
export function admit(gate: Gate, entry: Entry, ruling: VerbRuling, isSentAsRead = false): Permit | Refusal {
  const { effect, rule, isDeclared } = ruling;
  const { rules, persona } = gate;
  const denial = findDenial(gate, entry) ?? (!isDeclared && rules.undeclared === 'deny' && 'undeclared: "deny"');
  if (denial)
    return deny(`"${entry.id}" is denied by the operator (${denial}). Do not look for another way.`, denial, effect);
  const role = persona === undefined ? undefined : rules.personas.get(persona);
  const mustRead = isSentAsRead || rules.readOnly || role?.maxEffect === 'read';
  const canSeal = !isDeclared && effect === 'write' && gate.options.sealable?.includes(entry.source);
  if (mustRead && canSeal && (!role || canCall(role, entry, 'read'))) {
    return { action: 'allow', effect: 'read', rule: 'an undeclared verb runs sealed', isSealed: true };
  }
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
  const pack = rules.packNames.get(entry.source);
  if (!isDeclared && pack) return { action: 'ask', effect, rule: `the ${pack} pack does not know it` };
  if (!isDeclared && rules.undeclared === 'ask') return { action: 'ask', effect, rule: 'undeclared: "ask"' };
  return { action: 'allow', effect, rule };
}

/** A refusal by the operator's rule. */
export function deny(message: string, rule: string, effect: Effect): Refusal {
  return { action: 'refuse', code: 'denied', message, rule, effect };
}

function isMilder(one: Permit | Refusal, other: Permit | Refusal): boolean {
  return one.action !== 'refuse' && (other.action === 'refuse' || exceeds(other.effect, one.effect));
}

function findDenial({ rules, ruledOf }: Gate, entry: Entry): string | undefined {
  const [whole] = rules.deny.onVerb(entry);
  return whole?.selector.rule ?? (rules.deny.hasFlags(entry) ? ruledOf(entry).fatalDenial?.rule : undefined);
}

function canCall({ allow, maxEffect }: PersonaRules, entry: Entry, effect: Effect): boolean {
  return !exceeds(effect, maxEffect) && (!allow || allow.onVerb(entry).length > 0);
}

function whoCould(rules: Rules, entry: Entry, effect: Effect): string {
  const able = [...rules.personas].filter(([, role]) => canCall(role, entry, effect)).map(([name]) => `"${name}"`);
  if (able.length === 0) return 'No persona can make this call.';
  return `The persona ${able.join(' or ')} could make this call; only the operator can switch.`;
}
