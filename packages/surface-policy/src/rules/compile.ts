import type { Effect } from '@verbport/schema-core';
import type { Constraint, Override, Policy } from '../policy.js';
import { parseSelector, type Selector } from './selector.js';

/** A rule with its selector parsed. */
export type Selected<Rule> = Rule & { readonly selector: Selector };

/** A persona with its scope parsed. */
export interface PersonaRules {
  readonly allow?: readonly Selector[];
  readonly maxEffect: Effect;
}

/** A policy with every selector parsed. */
export interface Rules {
  readonly core: readonly Selector[];
  readonly toolsets?: ReadonlyMap<string, readonly Selector[]>;
  readonly effects: readonly Selected<{ readonly effect: Effect }>[];
  readonly undeclared: NonNullable<Policy['undeclared']>;
  readonly deny: readonly Selector[];
  readonly constraints: readonly Selected<Constraint>[];
  readonly allowStdin: readonly Selector[];
  readonly overrides: readonly Selected<Override>[];
  readonly secrets: readonly Selector[];
  readonly aliases: readonly Selected<{ readonly words: readonly string[] }>[];
  readonly personas: ReadonlyMap<string, PersonaRules>;
  readonly readOnly: boolean;
}

/** Parses a policy's selectors. */
export function compilePolicy(policy: Policy): Rules {
  return {
    core: parseAll('core', policy.core),
    toolsets: policy.toolsets && mapValues(policy.toolsets, (name, texts) => parseAll(`toolsets.${name}`, texts)),
    effects: (['read', 'write', 'destructive'] as const).flatMap((effect) =>
      parseAll(`effects.${effect}`, policy.effects?.[effect]).map((selector) => ({ selector, effect })),
    ),
    undeclared: policy.undeclared ?? 'write',
    deny: parseAll('deny', policy.deny),
    constraints: withSelectors('constraints', policy.constraints),
    allowStdin: parseAll('allowStdin', policy.allowStdin),
    overrides: withSelectors('overrides', policy.overrides),
    secrets: parseAll('secrets', policy.secrets),
    aliases: Object.entries(policy.aliases ?? {}).map(([text, words]) => ({
      selector: parseSelector('aliases', text),
      words,
    })),
    personas: mapValues(policy.personas ?? {}, (name, { allow, maxEffect = 'destructive' }) => ({
      allow: allow && parseAll(`personas.${name}.allow`, allow),
      maxEffect,
    })),
    readOnly: policy.readOnly ?? false,
  };
}

function parseAll(key: string, texts: readonly string[] = []): Selector[] {
  return texts.map((text) => parseSelector(key, text));
}

function withSelectors<Rule extends { readonly select: string }>(
  key: string,
  rules: readonly Rule[] = [],
): Selected<Rule>[] {
  return rules.map((rule) => ({ ...rule, selector: parseSelector(key, rule.select) }));
}

function mapValues<From, To>(
  record: Readonly<Record<string, From>>,
  convert: (name: string, value: From) => To,
): Map<string, To> {
  return new Map(Object.entries(record).map(([name, value]) => [name, convert(name, value)]));
}
