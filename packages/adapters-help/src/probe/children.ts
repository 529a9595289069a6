import type { Family } from '../family/family.js';
import type { Page } from '../page/page.js';
import { branchesOf, holdsOnlyOptions } from '../usage/forms.js';
import { type Element, type Form, isWord, parseForm, wordsIn } from '../usage/grammar.js';
import { operandsOf } from '../usage/operands.js';
import type { HelpCommand, UnreadCommand } from './command.js';

const COMMAND_MARK = /^<?(sub-?)?(command|cmd|action|verb|topic)s?>?$/i;
// Bare words that name a kind of operand, as in `hostname {hostname|-F file}`.
const KIND_OF_VALUE = /^(\w*(file|name|path)s?|dir|directory|host|pattern|string|user|device|pid)$/;

/** A page's subcommands: those in its lists, or else those that its usage lines spell out. */
export function childrenOf(page: Page, forms: readonly Form[], family: Family): UnreadCommand[] {
  const isSwitch = (flag: string): boolean =>
    page.options.some(({ flags, placeholders }) => flags.includes(flag) && placeholders.length === 0);
  const branches = branchesOf(forms, (flag) => !isSwitch(flag));
  if (page.commands.length > 0) {
    const showsOperands = page.commands.some(({ operands }) => operands !== undefined);
    return page.commands.map((entry) => {
      const shown = showsOperands
        ? [parseForm((family.rewriteForm ?? String)(entry.operands ?? ''))]
        : branches.get(entry.name);
      return { ...entry, ...(shown && { forms: shown }) };
    });
  }
  if (!areLiterals(branches, forms, family)) return [];
  return [...branches].map(([name, own]) => ({
    name,
    aliases: [],
    summary: summaryIn(page, name),
    forms: own,
    isUnlisted: true,
  }));
}

/** Where a subcommand stands in one of a command's forms, or -1. */
export function placeOfChild(form: Form, command: HelpCommand): number {
  // Python's parser puts subcommands last, and braces before them are an ordinary positional.
  if (command.family.spreadsLists) return form.findLastIndex((element) => isWord(element) && element.repeats);
  return form.findIndex((element) => leadsToChild(element, command));
}

/** Why a command's children cannot be reached by their names alone, if they cannot. */
export function operandInTheWay(command: HelpCommand): string | undefined {
  if (!command.family.writesUsage || command.family.parentOptions !== 'before') return undefined;
  const leads = command.forms.map((form) => form.slice(0, Math.max(placeOfChild(form, command), 0)));
  const [operand] = operandsOf(
    leads,
    (flag) => command.page.options.find(({ flags }) => flags.includes(flag))?.placeholders.length,
  );
  return operand && `its parent would read its name as the positional ${operand.spellings[0]}`;
}

// A bare word is a literal only where placeholders look different, or where several forms each open with one.
function areLiterals(branches: ReadonlyMap<string, Form[]>, forms: readonly Form[], family: Family): boolean {
  if (family.writesUsage || family.showsGoTypes) return false;
  if ([...branches.keys()].every((name) => KIND_OF_VALUE.test(name))) return false;
  const shows = (mark: RegExp): boolean => wordsIn(forms.flat()).some(({ text }) => mark.test(text));
  if (branches.size === 1) {
    const [name] = branches.keys();
    return forms.every(([first]) => isWord(first) && first.text === name) && shows(family.hasManuals ? /./ : /^<.+>$/);
  }
  return family.hasManuals === true || forms.length > 2 || (forms.length > 1 && shows(/<.+>|^[A-Z]{2}/));
}

function leadsToChild(element: Element, { children }: HelpCommand): boolean {
  if (holdsOnlyOptions(element)) return false;
  const literals = [...branchesOf([[element]], () => true).keys()];
  const [first] = wordsIn([element]);
  // Where the usage lines spell every subcommand out, `<command>` is something else, as in `perf stat <command>`.
  const isOperand = first?.text === '<command>' && children.every(({ isUnlisted }) => isUnlisted);
  return (
    (COMMAND_MARK.test(first?.text ?? '') && !isOperand) ||
    literals.some((word) => children.some(({ name }) => name === word))
  );
}

function summaryIn(page: Page, name: string): string {
  const row = page.operands.find(({ term }) => term === name);
  return row?.description ?? new RegExp(`^ *(?:- )?${name}(?:: | {2,})(\\w.*)`, 'm').exec(page.text)?.[1] ?? '';
}
