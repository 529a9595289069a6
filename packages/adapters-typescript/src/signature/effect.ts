import type { Effect } from '@verbport/schema-core';
import { type Site, uncarried } from './site.js';

// Highest effect first: of several tags, the highest wins.
const EFFECTS: readonly Effect[] = ['destructive', 'write', 'read'];
const ADVICE = 'Write "@effect read", "@effect write" or "@effect destructive"';

// These may be meant as an effect, or as something else: to JSDoc, `@readonly` only means a constant.
const LOOKALIKE = /^(effects?|side-?effects?|read-?only(hint)?|destructive(hint)?|dangerous|mutates|mutation)$/i;

/** The effect that `@effect write`, or `@write` alone, declares. A tag that only comes close is never passed over. */
export function effectOf(tags: ReadonlyMap<string, string>, site: Pick<Site, 'label' | 'node'>): Effect | undefined {
  const word = tags.get('effect')?.split(' ')[0];
  const effect = EFFECTS.find((each) => each === word || tags.has(each));
  const isMistyped = word !== undefined && !EFFECTS.includes(word as Effect);
  const doubtful = isMistyped ? 'effect' : !effect && [...tags.keys()].find((name) => LOOKALIKE.test(name));
  if (!doubtful) return effect;
  throw uncarried(site, `has the tag "${`@${doubtful} ${tags.get(doubtful)}`.trim()}". ${ADVICE}`);
}
