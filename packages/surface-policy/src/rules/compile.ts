import type { CallSelector, Effect, Effects, Pack, PackNeed } from '@verbport/schema-core';
import type { Constraint, Override, Policy, SurfaceOptions } from '../policy.js';
import { indexRules, type RuleIndex, type Selected } from './rule-index.js';
import { parseSelector } from './selector.js';

/** A persona with its scope parsed. */
export interface PersonaRules {
  readonly allow?: RuleIndex;
  readonly maxEffect: Effect;
}

/** One entry of `effects`. */
export type EffectRule = Selected<{
  readonly effect: Effect;
  /** Present if it holds only for calls with certain values. */
  readonly call?: CallSelector;
  /** It comes from a pack, and not from the operator. */
  readonly isPack: boolean;
}>;

/** A policy and the sources' packs, with every selector parsed and indexed. */
export interface Rules {
  readonly core: RuleIndex;
  readonly toolsets?: RuleIndex<{ readonly toolset: string }>;
  readonly toolsetNames: readonly string[];
  readonly effects: RuleIndex<EffectRule>;
  /** The name of each source's pack. */
  readonly packNames: ReadonlyMap<string, string>;
  readonly undeclared: NonNullable<Policy['undeclared']>;
  readonly deny: RuleIndex;
  readonly constraints: RuleIndex<Constraint>;
  readonly allowStdin: RuleIndex;
  readonly overrides: RuleIndex<Override>;
  readonly secrets: RuleIndex<{ readonly isPack: boolean }>;
  readonly needs: RuleIndex<{ readonly need: PackNeed }>;
  readonly identityParameters: RuleIndex<{ readonly isPack?: boolean }>;
  readonly aliases: RuleIndex<{ readonly words: readonly string[] }>;
  readonly personas: ReadonlyMap<string, PersonaRules>;
  readonly readOnly: boolean;
}

/** Parses and indexes the selectors of a policy, and of the packs beside it. */
export function compilePolicy(policy: Policy, options: SurfaceOptions): Rules {
  const packs = Object.entries(options.packs ?? {}).flatMap(([source, pack]) => (pack ? [{ source, pack }] : []));
  const toolsets = Object.entries(policy.toolsets ?? {});
  const inToolsets = toolsets.flatMap(([toolset, texts]) => parseAll(`toolsets.${toolset}`, texts, { toolset }));
  const aliases = Object.entries(policy.aliases ?? {});
  const personas = Object.entries(policy.personas ?? {});
  return {
    // These two choose what is listed, and a twin would be one more tool that does the same.
    core: indexRules(parseAll('core', policy.core), true),
    toolsets: policy.toolsets && indexRules(inToolsets, true),
    toolsetNames: toolsets.map(([name]) => name),
    effects: indexRules<EffectRule>([
      ...parseEffects(policy.effects),
      ...packs.flatMap(({ source, pack }) => parseEffects(pack.effects, pack).filter(isAbout(source))),
    ]),
    packNames: new Map(packs.map(({ source, pack }) => [source, pack.name])),
    undeclared: policy.undeclared ?? 'write',
    deny: indexRules(parseAll('deny', policy.deny)),
    constraints: indexRules(withSelectors('constraints', policy.constraints)),
    allowStdin: indexRules(parseAll('allowStdin', policy.allowStdin)),
    overrides: indexRules(withSelectors('overrides', policy.overrides)),
    secrets: indexRules([
      ...parseAll('secrets', policy.secrets, { isPack: false }),
      ...packs.flatMap(({ pack }) => parseAll(`the ${pack.name} pack`, pack.secrets, { isPack: true })),
    ]),
    needs: indexRules(
      packs.flatMap(({ source, pack: { name, needs = [] } }) =>
        needs
          .flatMap((need) => parseAll(`the ${name} pack`, need.verbs ?? [`${source} *`], { need }))
          .filter(isAbout(source)),
      ),
    ),
    identityParameters: indexRules([
      ...parseAll('identity.parameters', options.identityParameters, { isPack: false }),
      ...packs.flatMap(({ pack }) => parseAll(`the ${pack.name} pack`, pack.identityParameters, { isPack: true })),
    ]),
    aliases: indexRules(aliases.flatMap(([text, words]) => parseAll('aliases', [text], { words }))),
    personas: new Map(
      personas.map(([name, { allow, maxEffect = 'destructive' }]) => [
        name,
        { allow: allow && indexRules(parseAll(`personas.${name}.allow`, allow)), maxEffect },
      ]),
    ),
    readOnly: policy.readOnly ?? false,
  };
}

function parseEffects(effects: Effects = {}, pack?: Pack): EffectRule[] {
  return (['read', 'write', 'destructive'] as const).flatMap((effect) => {
    const key = pack ? `the ${pack.name} pack's ${effect}` : `effects.${effect}`;
    return (effects[effect] ?? []).flatMap((written): EffectRule[] => {
      const isPack = pack !== undefined;
      if (typeof written === 'string') return [{ selector: parseSelector(key, written), effect, isPack }];
      const { verb, because, ...tests } = written;
      const call = Object.values(tests).some(Boolean) ? written : undefined;
      // Each object needs words of its own, since an approval can be bound to the rules that asked for it.
      const cited = because === undefined ? (call ? ` ${JSON.stringify(tests)}` : '') : `, because ${because}`;
      return [verb].flat().map((text) => {
        const selector = parseSelector(key, text);
        return { selector: { ...selector, rule: selector.rule + cited }, effect, isPack, call };
      });
    });
  });
}

// One source's pack must not declare the verbs of another.
function isAbout(source: string): (rule: Selected) => boolean {
  return ({ selector }) => selector.segments[0] === source.normalize();
}

function parseAll<Rule>(key: string, texts: readonly string[] = [], rule?: Rule): Selected<Rule>[] {
  return texts.map((text) => ({ ...(rule as Rule), selector: parseSelector(key, text) }));
}

function withSelectors<Rule extends { readonly select: string }>(
  key: string,
  rules: readonly Rule[] = [],
): Selected<Rule>[] {
  return rules.map((rule) => ({ ...rule, selector: parseSelector(key, rule.select) }));
}
