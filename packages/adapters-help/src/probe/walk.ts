import type { Gap } from '@verbport/schema-core';
import type { Family } from '../family/family.js';
import { recognise } from '../family/recognise.js';
import type { ManualShelf } from '../manual/manual-shelf.js';
import type { Page } from '../page/page.js';
import { formsOf, showsOptions } from '../usage/forms.js';
import { parseForm } from '../usage/grammar.js';
import type { Answer, Ask, ProbeLimits } from './asker.js';
import { childrenOf, operandInTheWay } from './children.js';
import type { Child, Command } from './command.js';
import { followPointers } from './follow-pointers.js';
import type { HelpRequest } from './help-request.js';
import { addManual, commandsOnlyInManual } from './manual.js';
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

type Finding = Command | Gap;
type Place = Pick<Command, 'path' | 'parent' | 'entry'>;

const REPEATS_PARENT = "it only repeats its parent's help";
const IS_EXTERNAL = 'it is a separate program, which might not take a help flag as a request for help';
const ANY_OPERANDS = [parseForm('[args...]')];

/** A command and everything below it, in the order of the help, whichever probe ends first. */
export async function walkFrom(walk: Walk, place: Place, first: Page, family: Family): Promise<Finding[]> {
  const { page, problems } = await followPointers(walk.ask, first, place.path, family);
  const forms = formsOf(page.usage.map(family.rewriteForm ?? String), place.path);
  const command: Command = { ...place, family, page, forms, children: childrenOf(page, forms, family) };
  const wanted = command.children.filter(({ name, standsFor }) => name !== 'help' && standsFor === undefined);
  const below = await Promise.all(wanted.map((child) => visit(walk, command, child)));
  const settled = isOnePage(walk, below) ? fromOnePage(command, wanted, below) : below.flat();
  return [command, ...problems.map((reason) => ({ path: place.path, reason })), ...settled];
}

// Where no child has help of its own, the one page is all that there is.
function isOnePage({ isHelpPromised }: Walk, below: readonly Finding[][]): boolean {
  const lacksHelp = (reason: string): boolean =>
    reason === REPEATS_PARENT || (!isHelpPromised && reason.startsWith('it printed'));
  return below.length > 0 && below.every(([first]) => first && 'reason' in first && lacksHelp(first.reason));
}

function fromOnePage(parent: Command, listed: readonly Child[], below: readonly Finding[][]): Command[] {
  const readsOptionsAnywhere = below.every(([first]) => first && 'reason' in first && first.reason === REPEATS_PARENT);
  return [...listed, ...commandsOnlyInManual(parent)].map((child) => ({
    ...fromParent(parent, { forms: ANY_OPERANDS, ...child }),
    readsOptionsAnywhere,
  }));
}

async function visit(walk: Walk, parent: Command, child: Child): Promise<Finding[]> {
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
function askForHelp(walk: Walk, path: readonly string[], family: Family, child: Child): Promise<Answer> {
  if (child.isUnlisted) return askInScratch(walk.ask, [...path, '--help-all'], family);
  const args = walk.helpRequest(path);
  return walk.isHelpPromised ? walk.ask(args, family.env) : askInScratch(walk.ask, args, family);
}

// A command whose form shows no option, or hands the rest of its line on, could take a help flag as an operand.
function mightRunInstead({ family }: Command, child: Child): boolean {
  if (family.listsForms) return child.operands?.endsWith('...') ?? false;
  return child.isUnlisted === true && !(family.hasManuals && child.forms?.some(showsOptions));
}

function reasonNotToAsk({ limits, progress }: Walk, path: readonly string[]): string | undefined {
  if (path.length > limits.maxDepth) return `it lies deeper than the limit of ${limits.maxDepth} words`;
  return progress.found > limits.maxCommands ? `the limit of ${limits.maxCommands} commands was reached` : undefined;
}

// `db:seed`, listed under `db`, is one word in place of its parent's.
function pathOf({ path }: Command, { name }: Child): string[] {
  return [...(name.startsWith(`${path.at(-1)}:`) ? path.slice(0, -1) : path), ...name.split(' ')];
}

// It is served with operands and no options of its own.
function fromListAlone(parent: Command, child: Child, reason: string): Finding[] {
  const command = fromParent(parent, { forms: ANY_OPERANDS, ...child });
  return [command, { path: command.path, reason: `its options, since ${reason}` }];
}

function fromParent(parent: Command, child: Child): Command {
  const page = { ...parent.page, description: '', options: [], moreOptions: [], aliases: [], manual: undefined };
  return {
    path: pathOf(parent, child),
    parent,
    entry: child,
    family: parent.family,
    page,
    forms: child.forms ?? [],
    children: [],
  };
}

// An error message or a banner may come before the repeated help, so the outline is compared too.
function repeatsAncestor(page: Page, ancestor: Command | undefined): boolean {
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
