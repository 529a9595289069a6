import type { Effect, Verb } from '@verbport/schema-core';
import { callEffect } from './effects/call-effect.js';
import { type EffectChange, listChanges } from './effects/changes.js';
import { highest } from './effects/ruling.js';
import { verbEffect } from './effects/verb-effect.js';
import type { Entry } from './entry.js';
import { admit, admitVerb, type Gate } from './gate/admit.js';
import type { Permit, Refusal } from './gate/decision.js';
import { receive } from './gate/received.js';
import { once } from './once.js';

/** A verb as the policy presents it. */
export interface VerbView {
  /** With no denied parameter, and limits written into the rest. */
  readonly verb: Verb;
  /** With no parameter supplied. */
  readonly effect: Effect;
  /** The highest that its parameters could raise it to. */
  readonly highestEffect: Effect;
  /** The parameters and values that give a call another effect. */
  readonly changes: readonly EffectChange[];
  readonly isDeclared: boolean;
  /** The decision with no parameter supplied. It is a refusal only if every call would be refused. */
  readonly standing: Permit | Refusal;
  /** The decision on a call that its parameters give this effect. */
  readonly standingAt: (effect: Effect) => Permit | Refusal;
}

/** Presents one verb. Its changes take a look at every parameter, so they are worked out on first use. */
export function viewVerb(gate: Gate, entry: Entry): VerbView {
  const { rules } = gate;
  const ruled = gate.ruledOf(entry);
  const received = receive(ruled.whole, ruled.fixed);
  const ruling = callEffect(rules, entry, ruled, { received, hasStdin: false, timed: (test) => test() });
  const bare = admit(gate, entry, ruling);
  const changes = once(() => listChanges(rules, entry, ruled));
  return {
    verb: ruled.shown,
    effect: ruling.effect,
    get highestEffect(): Effect {
      // A call that matches no object has the verb's own effect, which may be above that of an empty call.
      return highest<{ effect: Effect }>([ruling, verbEffect(rules, entry), ...changes()]).effect;
    },
    get changes(): readonly EffectChange[] {
      return changes();
    },
    isDeclared: ruling.isDeclared,
    standing: bare.action === 'refuse' ? admitVerb(gate, entry) : bare,
    standingAt: (effect) => admit(gate, entry, { ...ruling, effect }),
  };
}
