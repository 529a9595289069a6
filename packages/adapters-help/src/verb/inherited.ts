import type { Reject } from '@verbport/schema-core';
import type { Command } from '../probe/command.js';
import { type Draft, rejecting } from './draft.js';
import { optionDraft } from './option-draft.js';
import { type Option, optionsOf } from './options.js';
import { optionsPrecedeChild } from './own-forms.js';

const SWALLOWS = 'it would take the name of the subcommand as its value';

interface Offer {
  readonly option: Option;
  readonly draft: Draft;
}

const offers = new WeakMap<Command, readonly Offer[]>();

/** A command's own options, then those of its ancestors that still apply, each placed where its parser reads it. */
export function optionDrafts(command: Command, options: readonly Option[]): Draft[] {
  const drafts = options.map((option) => optionDraft(option, command));
  for (let ancestor = command.parent; ancestor; ancestor = ancestor.parent) {
    const sharesPage = ancestor === command.parent && command.page.text === ancestor.page.text;
    for (const { option, draft } of offersOf(ancestor)) {
      const at = drafts.findIndex((own) => own.flag === draft.flag && (own.flag || own.offFlag === draft.offFlag));
      const twin = drafts[at];
      const place = placeOf(option, ancestor, sharesPage);
      if (twin && (twin.help === draft.help || twin.inherited)) drafts[at] = { ...twin, inherited: true };
      else if (place === 'before') drafts.push(beforeChild(draft, ancestor));
      else if (place === 'after' && !twin) drafts.push({ ...draft, inherited: true });
    }
  }
  return drafts;
}

function offersOf(ancestor: Command): readonly Offer[] {
  const known = offers.get(ancestor);
  if (known) return known;
  // The options in a subcommand's usage line are that subcommand's.
  const forms = ancestor.children.some(({ isUnlisted }) => isUnlisted) ? [] : ancestor.forms;
  const options = optionsOf({ ...ancestor, forms }).filter(({ flag }) => flag !== '--version');
  const made = options.map((option) => ({ option, draft: optionDraft(option, ancestor) }));
  offers.set(ancestor, made);
  return made;
}

function placeOf(option: Option, ancestor: Command, sharesPage: boolean): 'before' | 'after' | undefined {
  if (ancestor.family.parentOptions) return ancestor.family.parentOptions;
  if (optionsPrecedeChild(ancestor)) return 'before';
  return option.isGlobal || sharesPage ? 'after' : undefined;
}

// Nothing that stands before a subcommand may swallow its name, or put another name in its place.
function beforeChild(draft: Draft, { path, family, children }: Command): Draft {
  const rejects: Reject[] = [];
  if (draft.multiple && draft.mayTakeNext) rejects.push({ reason: SWALLOWS });
  if (draft.takes === 'optional' && draft.mayTakeNext) rejects.push({ equals: [true], reason: SWALLOWS });
  if (draft.slot.join === ' ' && !family.readsEquals) {
    rejects.push({
      equals: children.flatMap(({ name, aliases }) => [name, ...aliases]),
      reason: 'it could be read as a subcommand',
    });
  }
  return rejecting({ ...draft, inherited: true, depth: path.length }, rejects);
}
