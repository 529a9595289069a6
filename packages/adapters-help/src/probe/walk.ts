import type { Family } from '../family/family.js';
import { recognise } from '../family/recognise.js';
import type { ManualShelf } from '../manual/manual-shelf.js';
import type { Page } from '../page/page.js';
import { formsOf, showsOptions } from '../usage/forms.js';
import type { Answer, Ask, ProbeLimits } from './asker.js';
import { childrenOf, operandInTheWay } from './children.js';
import type { HelpCommand, ProbeResult, UnreadCommand } from './command.js';
import { followPointers } from './follow-pointers.js';
import { fromListAlone, fromOnePage, fromParent, isOnePage, pathOf, REPEATS_PARENT } from './from-parent.js';
import type { HelpRequest } from './help-request.js';
import { addManual } from './manual.js';
import { pageOf } from './page-of.js';
import { askInScratch } from './scratch.js';

/** What one discovery shares between its probes. */
export interface Walk {
  readonly ask: Ask;
  readonly limits: ProbeLimits;
  readonly helpRequest: HelpRequest;
  /** The parser is known, or the root's page says that its commands have help. */
  readonly isHelpPromised: boolean;
  readonly shelf: ManualShelf;
  readonly progress: { done: number; found: number };
  readonly onProgress?: ((done: number, found: number) => void) | undefined;
}

type CommandPlace = Pick<HelpCommand, 'path' | 'parent' | 'entry'>;

const IS_EXTERNAL = 'it is a separate program, which might not take a help flag as a request for help';

/** A command and everything below it, in the order of the help, whichever probe ends first. */
export async function walkFrom(walk: Walk, place: CommandPlace, first: Page, family: Family): Promise<ProbeResult[]> {
  const { page, problems } = await followPointers(walk.ask, first, place.path, family);
  const forms = formsOf(page.usage.map(family.rewriteForm ?? String), place.path);
  const command: HelpCommand = { ...place, family, page, forms, children: childrenOf(page, forms, family) };
  const wanted = command.children.filter(({ name, standsFor }) => name !== 'help' && standsFor === undefined);
  const below = await Promise.all(wanted.map((child) => visit(walk, command, child)));
  const settled = isOnePage(below, walk.isHelpPromised) ? fromOnePage(command, wanted, below) : below.flat();
  return [command, ...problems.map((reason) => ({ path: place.path, reason })), ...settled];
}

async function visit(walk: Walk, parent: HelpCommand, child: UnreadCommand): Promise<ProbeResult[]> {
  if (mightRunInstead(parent, child)) return [fromParent(parent, child)];
  const path = pathOf(parent, child);
  if (child.isExternal) return fromListAlone(parent, child, IS_EXTERNAL);
  const refusal = reasonNotToAsk(walk, path) ?? operandInTheWay(parent);
  if (refusal) return [{ path, reason: refusal }];
  walk.progress.found++;
  const answer = await askForHelp(walk, path, parent.family, child);
  const fetched = pageOf(answer, path);
  walk.onProgress?.(++walk.progress.done, walk.progress.found);
  if ('problem' in fetched || repeatsAncestor(fetched.page, parent)) {
    if (child.isUnlisted || parent.family.listsForms) return [fromParent(parent, child)];
    // The help command has no page for it, and does not call that an error.
    const isUndocumented = 'texts' in answer && answer.isOk && walk.helpRequest(path)[0] === 'help';
    if ('problem' in fetched && isUndocumented) return fromListAlone(parent, child, fetched.problem);
    return [{ path, reason: 'problem' in fetched ? fetched.problem : REPEATS_PARENT }];
  }
  const page = await addManual(walk, fetched.page, path, parent);
  return walkFrom(walk, { path, parent, entry: child }, page, recognise(page.text, parent.family));
}

// Nobody promised help for a command that only a usage line names. `git bisect start -h` starts a bisect, with `-h` as
// its path, whereas a long flag that it does not know is an error.
function askForHelp(walk: Walk, path: readonly string[], family: Family, child: UnreadCommand): Promise<Answer> {
  if (child.isUnlisted) return askInScratch(walk.ask, [...path, '--help-all'], family);
  const args = walk.helpRequest(path);
  return walk.isHelpPromised ? walk.ask(args, family.env) : askInScratch(walk.ask, args, family);
}

// A command whose form shows no option, or hands the rest of its line on, could take a help flag as an operand.
function mightRunInstead({ family }: HelpCommand, child: UnreadCommand): boolean {
  if (family.listsForms) return child.operands?.endsWith('...') ?? false;
  return child.isUnlisted === true && !(family.hasManuals && child.forms?.some(showsOptions));
}

function reasonNotToAsk({ limits, progress }: Walk, path: readonly string[]): string | undefined {
  if (path.length > limits.maxDepth) return `it lies deeper than the limit of ${limits.maxDepth} words`;
  return progress.found > limits.maxCommands ? `the limit of ${limits.maxCommands} commands was reached` : undefined;
}

// An error message or a banner may come before the repeated help, so the outline is compared too.
function repeatsAncestor(page: Page, ancestor: HelpCommand | undefined): boolean {
  if (!ancestor) return false;
  const hasSameUsage = page.usage.length > 0 && page.usage.join() === ancestor.page.usage.join();
  const namesNothingNew = [
    ...page.commands.map(({ name }) => name),
    ...page.options.flatMap(({ flags }) => flags),
  ].every((word) => ancestor.page.text.includes(word));
  return (
    page.text.includes(ancestor.page.text) ||
    (hasSameUsage && namesNothingNew) ||
    repeatsAncestor(page, ancestor.parent)
  );
}
