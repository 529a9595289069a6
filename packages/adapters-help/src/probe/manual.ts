import type { Page } from '../page/page.js';
import { readManual } from '../page/read-manual.js';
import { formsOf } from '../usage/forms.js';
import { operandsOf } from '../usage/operands.js';
import { requiredFlagsIn } from '../usage/usage-options.js';
import type { Ask } from './asker.js';
import { childrenOf } from './children.js';
import type { Command } from './command.js';

/** Adds what a command's manual knows and its short usage leaves out. Manuals need not be installed. */
export async function addManual(ask: Ask, page: Page, path: readonly string[], parent: Command): Promise<Page> {
  const { family } = parent;
  if (!family.hasManuals || path.length !== 1 || !/'\S+ help <command>'/.test(parent.page.text)) return page;
  const isGroup = (usage: readonly string[]): boolean =>
    childrenOf({ ...page, usage }, formsOf(usage, path), family).length > 0;
  const isVague = !isGroup(page.usage) && !showsOperands(page, path);
  // Manuals are slow to format, so only the root's everyday commands get theirs, and those whose usage says too little.
  const isEveryday = parent.page.text.includes(`\n   ${path[0]} `);
  const isTerse = isGroup(page.usage) || page.options.every(({ description }) => description === '');
  if (!isEveryday && !isVague && !isTerse) return page;
  // The format is named, since a user's settings could otherwise open a browser.
  const answer = await ask(['help', '--man', ...path], family.env);
  const manual = 'texts' in answer ? readManual(answer.texts[0] ?? '') : undefined;
  if (!manual) return withoutManual(page, path);
  const usage = isVague && manual.usage.length > 0 ? manual.usage : page.usage;
  // A group's manual mixes the options of all its subcommands.
  if (isGroup(usage)) return { ...page, usage, operands: manual.operands };
  const described = page.options.filter(({ description }) => description !== '');
  return { ...page, usage, options: [...described, ...manual.options, ...page.options] };
}

function withoutManual(page: Page, path: readonly string[]): Page {
  // `[<options>]` alone may mean that only the manual names the positionals.
  const isBare = page.usage.length === 1 && page.usage[0]?.endsWith(` ${path.join(' ')} [<options>]`);
  return { ...page, lacksManual: true, ...(isBare && { usage: [`${page.usage[0]} [<args>...]`] }) };
}

// Whether positionals are named, in a form that needs no particular flag.
function showsOperands(page: Page, path: readonly string[]): boolean {
  const forms = formsOf(page.usage, path);
  const operands = operandsOf(forms, () => undefined).filter(({ name }) => name !== 'subcommand');
  return operands.length > 0 && forms.some((form) => requiredFlagsIn(form).length === 0);
}
