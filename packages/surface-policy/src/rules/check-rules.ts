import { type Catalog, setupError } from '@verbport/schema-core';
import { exceeds } from '../effects/ruling.js';
import { verbEffect } from '../effects/verb-effect.js';
import type { Entry } from '../entry.js';
import { findCallSelectorFlaw, findConstraintFlaw, findPatternFlaw } from './check-values.js';
import type { EffectRule, Rules } from './compile.js';
import { indexRules, type Selected } from './rule-index.js';
import { findSelectedVerbs, type SelectedVerbs } from './selected-verbs.js';
import { namesParameter, reaches, type Selector } from './selector.js';
import { suggestFlag, suggestVerb } from './suggest.js';

/**
 * Throws a `SetupError` that lists every rule which matches nothing or cannot work, and otherwise gives warnings.
 * A pack is written for many versions of its program, so its rules need not match.
 */
export function checkRules(rules: Rules, entries: readonly Entry[], catalogs: readonly Catalog[]): string[] {
  const effects = rules.effects.all.filter(({ isPack }) => !isPack);
  const scopes = [...rules.personas.values()].map(({ allow }) => allow);
  const ofVerbs = [
    ...[rules.core, rules.allowStdin, rules.toolsets, ...scopes, rules.aliases].flatMap((index) => index?.all ?? []),
    ...effects.filter(({ call }) => call),
  ].map(selectorOf);
  const ofParameters = [
    ...[rules.constraints, rules.overrides].flatMap(({ all }): readonly Selected[] => all),
    ...[...rules.secrets.all, ...rules.identityParameters.all].filter(({ isPack }) => !isPack),
  ].map(selectorOf);
  const ofEither = [...rules.deny.all, ...effects.filter(({ call }) => !call)].map(selectorOf);
  const selectors = [...ofVerbs, ...ofParameters, ...ofEither];
  const verbsOf = findSelectedVerbs(selectors, entries);
  const gaps = catalogs.flatMap(({ name, verbs, gaps }) =>
    gaps.filter(({ path }) => path.length > 0 || verbs.length === 0).map(({ path }) => [name, ...path]),
  );
  const problems = [
    ...ofVerbs.filter(({ flag }) => flag).map(({ rule }) => `${rule} must select verbs. Remove the flag.`),
    ...ofParameters.filter(({ flag }) => !flag).map(({ rule }) => `${rule} must select a parameter. Add its flag.`),
    ...findUnmatched(selectors, verbsOf).flatMap((selector) => explainMismatch(selector, verbsOf, entries, gaps) ?? []),
    ...rules.constraints.all.flatMap((one) => findConstraintFlaw(one, rules, verbsOf(one.selector)) ?? []),
    ...rules.effects.all.flatMap(
      (one) =>
        findPatternFlaw(one) ?? (one.isPack ? [] : (findCallSelectorFlaw(one, rules, verbsOf(one.selector)) ?? [])),
    ),
  ];
  if (problems.length === 0) return effects.flatMap((rule) => findIdleFlag(rule, rules, verbsOf(rule.selector)) ?? []);
  throw setupError('bad_policy', ['The policy has mistakes:', ...problems.map((line) => `  ${line}`)].join('\n'));
}

function selectorOf({ selector }: Selected): Selector {
  return selector;
}

// A large catalog loads parameters on demand, so each list of verbs is read only until all of its flags are found.
function findUnmatched(selectors: readonly Selector[], verbsOf: SelectedVerbs): Selector[] {
  const flagged = selectors.filter(({ flag }) => flag);
  const index = indexRules(flagged.map((selector) => ({ selector })));
  const missing = new Map(flagged.map((selector) => [verbsOf(selector), new Set<Selector>()]));
  for (const selector of flagged) missing.get(verbsOf(selector))?.add(selector);
  for (const [verbs, waiting] of missing) {
    for (const entry of verbs) {
      if (waiting.size === 0) break;
      const found = entry.verb.parameters.flatMap((parameter) => index.onParameter(entry, parameter));
      for (const { selector } of found) waiting.delete(selector);
    }
  }
  return selectors.filter(
    (selector) => verbsOf(selector).length === 0 || missing.get(verbsOf(selector))?.has(selector),
  );
}

function explainMismatch(
  selector: Selector,
  verbsOf: SelectedVerbs,
  entries: readonly Entry[],
  gaps: readonly string[][],
): string | undefined {
  const { rule, flag = '' } = selector;
  if (verbsOf(selector).length > 0) return `${rule} matches no parameter. ${suggestFlag(flag, verbsOf(selector))}`;
  // A rule may be about verbs that could not be read. Those are never served.
  const isInGap = gaps.some((gap) => reaches(selector, gap));
  return isInGap ? undefined : `${rule} matches no verb. ${suggestVerb(selector, entries)}`;
}

function findIdleFlag({ selector, effect }: EffectRule, rules: Rules, verbs: readonly Entry[]): string | undefined {
  const { rule, flag, segments, coversBelow } = selector;
  if (!flag || verbs.length === 0 || effect === 'destructive') return undefined;
  const canHaveEffect = (entry: Entry): boolean =>
    !exceeds(verbEffect(rules, entry).effect, effect) && entry.verb.parameters.some((one) => namesParameter(flag, one));
  if (verbs.some(canHaveEffect)) return undefined;
  const object = JSON.stringify({ verb: [...segments, ...(coversBelow ? '*' : [])].join(' '), with: { [flag]: true } });
  return `${rule} makes no call a ${effect}, since a selector with a flag only raises a call. To lower one, write ${object}.`;
}
