import type { Entry } from '../entry.js';
import type { EffectRule, Rules } from '../rules/compile.js';
import { guessVerb } from './guess.js';
import { guessed, highest, type Ruling, rulingOf } from './ruling.js';

/** An effect, before any parameter raises it. */
export interface VerbRuling extends Ruling {
  /** By the author, the operator or a pack. */
  readonly isDeclared: boolean;
  /** The source's pack knows the verb, so nothing about it is guessed. */
  readonly isInPack: boolean;
}

/**
 * A verb's effect. The highest declaration of the author and the operator wins; without one the pack decides, and
 * without that the guess. `matched` are the objects in `effects` that a call matches. They replace the plain selectors
 * of the same writer.
 */
export function verbEffect(rules: Rules, entry: Entry, matched: readonly EffectRule[] = []): VerbRuling {
  const plain = rules.effects.onVerb(entry).filter(({ call }) => !call);
  const [ofOperator = [], ofPack = []] = [false, true].map((isPack) => {
    const objects = matched.filter((rule) => rule.isPack === isPack);
    return (objects.length > 0 ? objects : plain.filter((rule) => rule.isPack === isPack)).map(rulingOf);
  });
  const ofAuthor = (entry.twins ?? [entry.verb]).flatMap(({ effect }) =>
    effect ? [{ effect, rule: 'declared by its author' }] : [],
  );
  const declared = [...ofOperator, ...ofAuthor];
  const isInPack = ofPack.length > 0;
  if (declared.length === 0 && isInPack) return { ...highest(ofPack), isDeclared: true, isInPack };

  // Whoever wrote a wildcard may not have looked at this verb, so what makes it destructive still holds.
  const isExact = ofAuthor.length > 0 || [...plain, ...matched].some((one) => !one.isPack && !one.selector.hasWildcard);
  const alarms = isExact ? [] : isInPack ? ofPack : guessed(guessVerb(entry));
  const stated: Ruling[] =
    declared.length > 0 ? declared : [{ effect: 'write', rule: 'an undeclared verb is a write' }];
  const ruling = highest([...stated, ...alarms.filter(({ effect }) => effect === 'destructive')]);
  return { ...ruling, isDeclared: declared.length > 0, isInPack };
}
