import { nameParameters } from '@verbport/schema-core';
import type { HelpDraft } from './draft.js';

/**
 * Names a verb's parameters. Those of its own help come first, so that their names, which configs and prompts hold,
 * do not depend on whether a manual is installed.
 */
export function nameDrafts(drafts: readonly HelpDraft[]): HelpDraft[] {
  const listed = drafts.filter(({ isAdded }) => !isAdded);
  const named = nameParameters(listed);
  const taken = new Set(named.map(({ name }) => name));
  if (listed.length === drafts.length) return named.map(withAddedFlags);
  const added = nameParameters(drafts.map(withAddedFlags)).filter(({ isAdded }) => isAdded);
  const names = added.map((draft) => {
    const stem = taken.has(draft.name) ? `${draft.name}_${draft.kind === 'positional' ? 'arg' : 'option'}` : draft.name;
    let name = stem;
    for (let count = 2; taken.has(name); count++) name = `${stem}_${count}`;
    taken.add(name);
    return { ...draft, name };
  });
  const [first, second] = [named.map(withAddedFlags).values(), names.values()];
  return drafts.map((draft) => (draft.isAdded ? second : first).next().value ?? draft);
}

function withAddedFlags(draft: HelpDraft): HelpDraft {
  const { flagAliases = [], addedFlags = [] } = draft;
  return addedFlags.length > 0 ? { ...draft, flagAliases: [...flagAliases, ...addedFlags] } : draft;
}
