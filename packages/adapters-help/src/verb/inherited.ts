import type { Reject } from '@verbport/schema-core';
import { type HelpCommand, isOnParentsPage } from '../probe/command.js';
import { type HelpDraft, rejecting } from './draft.js';
import { optionDraft } from './option-draft.js';
import { type Option, optionsOf } from './options.js';
import { optionsPrecedeChild } from './own-forms.js';
import { remembering } from './remembering.js';

const SWALLOWS = 'it would take the name of the subcommand as its value';

interface Offer {
  readonly option: Option;
  readonly draft: HelpDraft;
}

const offersOf = remembering((ancestor: HelpCommand): readonly Offer[] => {
  // The options in a subcommand's usage line are that subcommand's.
  const forms = ancestor.children.some(({ isUnlisted }) => isUnlisted) ? [] : ancestor.forms;
  const options = optionsOf({ ...ancestor, forms }).filter(({ flag }) => flag !== '--version');
  return options.map((option) => ({ option, draft: optionDraft(option, ancestor) }));
});

/** A command's own options, then those of its ancestors that still apply, each placed where its parser reads it. */
export function optionDrafts(command: HelpCommand, options: readonly Option[]): HelpDraft[] {
  const listed = options.map((option) => optionDraft(option, command));
  const drafts = command.family.sharesOptions ? asSettings(listed) : listed;
  const keyOf = ({ flag, offFlag }: HelpDraft): string | undefined => flag ?? offFlag;
  const places = new Map(drafts.map((draft, at) => [keyOf(draft), at]));
  for (let ancestor = command.parent; ancestor; ancestor = ancestor.parent) {
    const sharesPage = ancestor === command.parent && isOnParentsPage(command);
    const floats = sharesPage && (command.readsOptionsAnywhere === true || command.family.name === 'optparse');
    const precedesChild = optionsPrecedeChild(ancestor);
    for (const { option, draft } of offersOf(ancestor)) {
      const side = ancestor.family.parentOptions ?? sideOf(option, precedesChild, sharesPage);
      const offered = side === 'before' ? beforeChild(draft, ancestor, floats) : { ...draft, inherited: true };
      const at = places.get(keyOf(draft)) ?? drafts.length;
      const own = drafts[at];
      // Before the command's name, the same flag may mean something else: `git -p log -p`.
      const isDistinct = side === 'before' && !floats;
      const joined = own && joinedWith(own, offered, side !== undefined, isDistinct);
      if (joined) drafts[at] = joined;
      else if (side) {
        places.set(keyOf(draft), at);
        drafts.push(offered);
      }
    }
  }
  return drafts;
}

// One parser reads the whole line there, so `npm -w web ls` is `npm ls -w web`.
function asSettings(drafts: readonly HelpDraft[]): HelpDraft[] {
  const valued = new Set(drafts.filter(({ type }) => type !== 'boolean').map(({ flag }) => flag));
  return drafts.map((draft) => {
    // `--no-browser` takes the next word, as `--browser` does.
    const swallows = draft.type === 'boolean' && draft.offFlag && valued.has(draft.offFlag.replace('--no-', '--'));
    const slot: HelpDraft['slot'] = { ...draft.slot, ...(swallows && { takesNext: 'maybe' }) };
    return { ...draft, slot: draft.mayTakeNext ? slot : { ...slot, floats: true } };
  });
}

// The one parameter that stands for a command's option and for its ancestor's of the same flag, if one can.
function joinedWith(own: HelpDraft, offered: HelpDraft, applies: boolean, isDistinct: boolean): HelpDraft | undefined {
  // What an ancestor's own list says beats what was added from elsewhere.
  if (own.isAdded && !offered.isAdded && applies) return isDistinct ? undefined : offered;
  if (own.help === offered.help || own.inherited) return { ...own, inherited: true };
  // A switch that both list is read on either side of the command's name: `pnpm -r run`.
  const areSwitches = own.type === 'boolean' && offered.type === 'boolean';
  if (!applies && areSwitches) return { ...own, slot: { ...own.slot, floats: true } };
  return isDistinct ? undefined : own;
}

function sideOf(option: Option, precedesChild: boolean, sharesPage: boolean): 'before' | 'after' | undefined {
  if (precedesChild) return 'before';
  return option.isGlobal || sharesPage ? 'after' : undefined;
}

// Nothing that stands before a subcommand may swallow its name, or put another name in its place.
function beforeChild(draft: HelpDraft, { path, family, children }: HelpCommand, floats: boolean): HelpDraft {
  const rejects: Reject[] = [];
  if (draft.multiple && draft.mayTakeNext) rejects.push({ reason: SWALLOWS });
  if (draft.takes === 'optional' && draft.mayTakeNext) rejects.push({ equals: [true], reason: SWALLOWS });
  if (draft.slot.join === ' ' && !family.readsEquals) {
    rejects.push({
      equals: children.flatMap(({ name, aliases }) => [name, ...aliases]),
      reason: 'it could be read as a subcommand',
    });
  }
  const { keepsOrder, ...slot } = { ...draft.slot, ...(floats && { floats }) };
  return rejecting({ ...draft, slot, inherited: true, depth: path.length }, rejects);
}
