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
  const keyOf = ({ flag, offFlag }: Draft): string | undefined => flag ?? offFlag;
  const places = new Map(drafts.map((draft, at) => [keyOf(draft), at]));
  const add = (draft: Draft): void => {
    if (!places.has(keyOf(draft))) places.set(keyOf(draft), drafts.length);
    drafts.push(draft);
  };
  for (let ancestor = command.parent; ancestor; ancestor = ancestor.parent) {
    const sharesPage = ancestor === command.parent && command.page.text === ancestor.page.text;
    for (const { option, draft } of offersOf(ancestor)) {
      const at = places.get(keyOf(draft)) ?? -1;
      const twin = drafts[at];
      const place = placeOf(option, ancestor, sharesPage);
      const floats = sharesPage && (command.readsOptionsAnywhere || command.family.name === 'optparse');
      const offered = place === 'before' ? beforeChild(draft, ancestor, floats) : { ...draft, inherited: true };
      // What a parent's own list says beats what was added from elsewhere.
      if (twin?.isAdded && !draft.isAdded && (place === 'after' || floats)) drafts[at] = offered;
      else if (twin?.isAdded && !draft.isAdded && place) add(offered);
      else if (twin && (twin.help === draft.help || twin.inherited)) drafts[at] = { ...twin, inherited: true };
      // A switch that both list is read on either side of the command's name: `pnpm -r run`.
      else if (twin?.type === 'boolean' && !place && draft.type === 'boolean')
        drafts[at] = { ...twin, slot: { ...twin.slot, floats: true } };
      else if (place === 'before' ? !(twin && floats) : place && !twin) add(offered);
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
function beforeChild(draft: Draft, { path, family, children }: Command, floats: boolean): Draft {
  const rejects: Reject[] = [];
  if (draft.multiple && draft.mayTakeNext) rejects.push({ reason: SWALLOWS });
  if (draft.takes === 'optional' && draft.mayTakeNext) rejects.push({ equals: [true], reason: SWALLOWS });
  if (draft.slot.join === ' ' && !family.readsEquals) {
    rejects.push({
      equals: children.flatMap(({ name, aliases }) => [name, ...aliases]),
      reason: 'it could be read as a subcommand',
    });
  }
  const slot = { ...draft.slot, ...(floats && { floats }) };
  return rejecting({ ...draft, slot, inherited: true, depth: path.length }, rejects);
}
