import type { Parameter } from '@verbport/schema-core';
import { type Entry, namesOf } from '../entry.js';
import { fitsGlob, namesAndGroups, namesParameter, type Selector } from './selector.js';
import { createVerbTrie } from './verb-trie.js';

/** A rule with its selector parsed. */
export type Selected<Rule = unknown> = Rule & { readonly selector: Selector };

/** The rules under one config key. A look-up takes no longer for the rules that it does not return. */
export interface RuleIndex<Rule = unknown> {
  /** Every list here is in the order of the policy. */
  readonly all: readonly Selected<Rule>[];
  /** The rules with no flag that name this verb, or a twin of it. */
  readonly onVerb: (entry: Entry) => readonly Selected<Rule>[];
  /** Whether any rule with a flag names this verb. */
  readonly hasFlags: (entry: Entry) => boolean;
  readonly onParameter: (entry: Entry, parameter: Parameter) => readonly Selected<Rule>[];
  /** The rules that name this flag as it is spelt, whether or not the verb has it. */
  readonly onFlag: (entry: Entry, flag: string) => readonly Selected<Rule>[];
}

/** Positions in `all` of the rules that name one set of verbs. */
interface RuleGroup {
  readonly onVerb: number[];
  readonly byFlag: Map<string, number[]>;
}

// A flag with a wildcard is tried on every parameter.
const ANY_FLAG = '*';
const NONE: readonly never[] = [];

/** Indexes rules by verb, and then by flag. With `ignoresTwins`, a rule holds only for the path that it names. */
export function indexRules<Rule>(all: readonly Selected<Rule>[], ignoresTwins = false): RuleIndex<Rule> {
  if (all.length === 0) {
    return { all, onVerb: () => NONE, hasFlags: () => false, onParameter: () => NONE, onFlag: () => NONE };
  }
  const trie = createVerbTrie<RuleGroup>(() => ({ onVerb: [], byFlag: new Map() }));
  for (const [position, { selector }] of all.entries()) {
    const { onVerb, byFlag } = trie.at(selector);
    const key = selector.flag?.includes('*') ? ANY_FLAG : selector.flag && keyOf(selector.flag);
    if (key === undefined) onVerb.push(position);
    else if (!byFlag.get(key)?.push(position)) byFlag.set(key, [position]);
  }
  // One verb is asked about many times in a row, once for each parameter.
  let latest: { readonly entry: Entry; readonly groups: readonly RuleGroup[] } | undefined;
  const groupsOf = (entry: Entry): readonly RuleGroup[] => {
    if (latest?.entry !== entry) {
      const [own = [], ...twins] = namesOf(entry);
      latest = { entry, groups: trie.find(own).concat(...(ignoresTwins ? [] : twins.map(trie.find))) };
    }
    return latest.groups;
  };
  const rulesAt = (positions: readonly number[]): readonly Selected<Rule>[] =>
    positions.length === 0
      ? NONE
      : [...new Set(positions)].sort((a, b) => a - b).map((at) => all[at] as Selected<Rule>);
  const hasFlags = (entry: Entry): boolean => groupsOf(entry).some(({ byFlag }) => byFlag.size > 0);
  const candidates = (entry: Entry, keys: readonly string[]): readonly Selected<Rule>[] => {
    const positions: number[] = [];
    for (const { byFlag } of groupsOf(entry)) for (const key of keys) positions.push(...(byFlag.get(key) ?? NONE));
    return rulesAt(positions);
  };
  return {
    all,
    hasFlags,
    onVerb: (entry) => rulesAt(groupsOf(entry).reduce((sum: number[], { onVerb }) => sum.concat(onVerb), [])),
    onParameter: (entry, parameter) =>
      hasFlags(entry)
        ? candidates(entry, keysOf(parameter)).filter(({ selector }) => namesParameter(selector.flag ?? '', parameter))
        : NONE,
    onFlag: (entry, flag) =>
      candidates(entry, [ANY_FLAG, keyOf(flag)]).filter(({ selector }) => fitsGlob(selector.flag ?? '', flag)),
  };
}

function keysOf({ name, flag, offFlag, offAliases = [], flagAliases = [] }: Parameter): string[] {
  return [
    ANY_FLAG,
    ...[...namesAndGroups(name), flag ?? name, offFlag ?? name, ...offAliases, ...flagAliases].map(keyOf),
  ];
}

// All spellings of one name share a key. So may different names, which is why candidates are then tested.
function keyOf(spelling: string): string {
  return spelling.toLowerCase().replace(/[^a-z0-9]+/g, '');
}
