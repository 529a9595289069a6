import type { Gap } from '@verbport/schema-core';
import type { Family } from '../family/family.js';
import { recognise } from '../family/recognise.js';
import type { Page } from '../page/page.js';
import { formsOf, showsOptions } from '../usage/forms.js';
import type { Ask, ProbeLimits } from './asker.js';
import { childrenOf, operandInTheWay } from './children.js';
import type { Child, Command } from './command.js';
import { addManual, fetchPage, followPointers, showsOperands } from './fetch-page.js';

/** What one discovery shares between its probes. */
export interface Walk {
  readonly ask: Ask;
  readonly limits: ProbeLimits;
  /** The flag that asks a subcommand for help. */
  readonly helpFlag: string;
  readonly progress: { done: number; found: number };
  readonly onProgress?: ((done: number, found: number) => void) | undefined;
}

type Finding = Command | Gap;
type Place = Pick<Command, 'path' | 'parent' | 'entry'>;

const REPEATS_PARENT = "it only repeats its parent's help";

/** A command and everything below it, in the order of the help, whichever probe ends first. */
export async function walkFrom(walk: Walk, place: Place, first: Page, family: Family): Promise<Finding[]> {
  const [page, problems] = await followPointers(walk.ask, first, place.path, family);
  const forms = formsOf(page.usage, place.path);
  const command: Command = { ...place, family, page, forms, children: childrenOf(page, forms, family) };
  const wanted = command.children.filter(({ name, standsFor }) => name !== 'help' && standsFor === undefined);
  const below = await Promise.all(wanted.map((child) => visit(walk, command, child)));
  // Where no child has help of its own, the one page is the whole manual.
  const isOnePage = below.every(([finding]) => finding && 'reason' in finding && finding.reason === REPEATS_PARENT);
  const settled = wanted.flatMap((child, index) =>
    isOnePage && child.forms ? [fromParent(command, child)] : (below[index] ?? []),
  );
  return [command, ...problems.map((reason) => ({ path: place.path, reason })), ...settled];
}

async function visit(walk: Walk, parent: Command, child: Child): Promise<Finding[]> {
  // A word whose form shows no option may not parse any, and would then take the help flag as its operand.
  if (child.isUnlisted && !(parent.family.hasManuals && child.forms?.some(showsOptions)))
    return [fromParent(parent, child)];
  const path = pathOf(parent, child);
  const refusal = reasonNotToAsk(walk, path, child) ?? operandInTheWay(parent);
  if (refusal) return [{ path, reason: refusal }];
  walk.progress.found++;
  const fetched = await fetchPage(walk.ask, path, walk.helpFlag, parent.family);
  walk.onProgress?.(++walk.progress.done, walk.progress.found);
  if ('problem' in fetched || repeatsAncestor(fetched.page, parent)) {
    if (child.isUnlisted) return [fromParent(parent, child)];
    return [{ path, reason: 'problem' in fetched ? fetched.problem : REPEATS_PARENT }];
  }
  const family = recognise(fetched.page.text, parent.family);
  const page = needsManual(fetched.page, path, parent)
    ? await addManual(walk.ask, fetched.page, path, family)
    : fetched.page;
  return walkFrom(walk, { path, parent, entry: child }, page, family);
}

function reasonNotToAsk({ limits, progress }: Walk, path: readonly string[], child: Child): string | undefined {
  if (child.isExternal) return 'it is a separate program, which might not take a help flag as a request for help';
  if (path.length > limits.maxDepth) return `it lies deeper than the limit of ${limits.maxDepth} words`;
  return progress.found > limits.maxCommands ? `the limit of ${limits.maxCommands} commands was reached` : undefined;
}

// `db:seed`, listed under `db`, is one word in place of its parent's.
function pathOf({ path }: Command, { name }: Child): string[] {
  return [...(name.startsWith(`${path.at(-1)}:`) ? path.slice(0, -1) : path), name];
}

function fromParent(parent: Command, child: Child): Command {
  const page = { ...parent.page, description: '', options: [], aliases: [] };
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

function repeatsAncestor(page: Page, ancestor: Command | undefined): boolean {
  if (!ancestor) return false;
  const outline = ({ usage, options }: Page): string => JSON.stringify([usage, usage.length > 0 || options]);
  const listsSameCommands =
    page.commands.length > 0 &&
    page.commands.every(({ name }) => ancestor.children.some((child) => child.name === name));
  const isSame =
    page.text.includes(ancestor.page.text) ||
    (outline(page) === outline(ancestor.page) && (listsSameCommands || ancestor.page.commands.length === 0));
  return isSame || repeatsAncestor(page, ancestor.parent);
}

// Manuals are slow to format, so only everyday commands get theirs, and those whose usage says too little.
function needsManual(page: Page, path: readonly string[], parent: Command): boolean {
  if (!parent.family.hasManuals || path.length !== 1) return false;
  if (childrenOf(page, formsOf(page.usage, path), parent.family).length > 0) return true;
  const isEveryday = parent.page.text.includes(`\n   ${path[0]} `);
  return (
    isEveryday ||
    page.text.includes('<subcommand>') ||
    !showsOperands(page, path) ||
    page.options.every(({ description }) => description === '')
  );
}
