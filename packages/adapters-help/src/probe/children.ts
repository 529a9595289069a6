import type { Family } from '../family/family.js';
import type { Page } from '../page/page.js';
import { branchesOf } from '../usage/forms.js';
import { type Form, parseForm, wordsIn } from '../usage/grammar.js';
import type { Child } from './command.js';

/** A page's subcommands: those in its lists, or else those that its usage lines spell out. */
export function childrenOf(page: Page, forms: readonly Form[], family: Family): Child[] {
  const isSwitch = (flag: string): boolean =>
    page.options.some(({ flags, placeholders }) => flags.includes(flag) && placeholders.length === 0);
  const branches = branchesOf(forms, (flag) => !isSwitch(flag));
  if (page.commands.length > 0) {
    const showsOperands = page.commands.some(({ operands }) => operands !== undefined);
    return page.commands.map((entry) => {
      const shown = showsOperands ? [parseForm(entry.operands ?? '')] : branches.get(entry.name);
      return { ...entry, ...(shown && { forms: shown }) };
    });
  }
  // A bare word is a literal only where placeholders look different, and there is a choice of such words.
  const marksPlaceholders = wordsIn(forms.flat()).some(({ text }) => /<.+>|^[A-Z]{2}/.test(text));
  const hasChoice = branches.size > 1 && (forms.length > 1 || family.hasManuals);
  const isSubcommand = (name: string): boolean => new RegExp(`^usage: \\S+ \\S+ ${name} \\[`).test(page.text);
  const isLone = family.hasManuals && branches.size === 1 && [...branches.keys()].every(isSubcommand);
  if (family.writesUsage || !(hasChoice || isLone) || !(marksPlaceholders || family.hasManuals || forms.length > 2))
    return [];
  return [...branches].map(([name, own]) => ({
    name,
    aliases: [],
    summary: summaryIn(page, name),
    forms: own,
    isUnlisted: true,
  }));
}

function summaryIn(page: Page, name: string): string {
  return new RegExp(`^ *(?:- )?${name}(?:: | {2,})(\\w.*)`, 'm').exec(page.text)?.[1] ?? '';
}
