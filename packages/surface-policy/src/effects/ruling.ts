import type { Effect } from '@verbport/schema-core';
import type { EffectRule } from '../rules/compile.js';

/** An effect, and what made it so. */
export interface Ruling {
  readonly effect: Effect;
  readonly rule: string;
}

const RANK: Record<Effect, number> = { read: 0, write: 1, destructive: 2 };

/** Whether one effect is higher than another. */
export function exceeds(effect: Effect, limit: Effect): boolean {
  return RANK[effect] > RANK[limit];
}

/** The first of the rulings that have the highest effect. There must be at least one. */
export function highest<One extends Pick<Ruling, 'effect'>>(rulings: readonly One[]): One {
  return rulings.reduce((best, ruling) => (exceeds(ruling.effect, best.effect) ? ruling : best));
}

/** The ruling that an entry of `effects` makes. */
export function rulingOf({ effect, selector }: EffectRule): Ruling {
  return { effect, rule: selector.rule };
}

/** The ruling of a guess, if there is a reason for one. */
export function guessed(reason: string | undefined): Ruling[] {
  return reason ? [{ effect: 'destructive', rule: `a guess: ${reason}` }] : [];
}
