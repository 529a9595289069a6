import type { Family } from '../family/family.js';
import type { Page } from '../page/page.js';
import { readManual } from '../page/read-manual.js';
import { isHelp, readPage } from '../page/read-page.js';
import { formsOf } from '../usage/forms.js';
import { operandsOf } from '../usage/operands.js';
import { requiredFlagsIn } from '../usage/usage-options.js';
import type { Answer, Ask } from './asker.js';
import { childrenOf } from './children.js';
import { completedOptions } from './global-options.js';
import { type Pointer, pointersOf } from './pointers.js';

/** A command's help, or the reason that there is none, with whatever it printed instead. */
export type Fetched = { readonly page: Page } | { readonly problem: string; readonly printed?: string };

/** Asks one command for its help. */
export async function fetchPage(ask: Ask, path: readonly string[], flag: string, family?: Family): Promise<Fetched> {
  return pageOf(await ask([...path, flag], family?.env), path, false);
}

/** Adds the further help that a page points to, and says what of it could not be read. */
export async function followPointers(
  ask: Ask,
  start: Page,
  path: readonly string[],
  family: Family,
): Promise<[Page, string[]]> {
  let page = start;
  const problems: string[] = [];
  for (const pointer of pointersOf(start, path)) {
    const fetched = pageOf(await ask(pointer.args), path, pointer.leadsTo === 'commands');
    const options =
      'problem' in fetched && pointer.leadsTo === 'globals' && family.completes ? await completedOptions(ask) : [];
    if ('page' in fetched) page = extend(page, fetched.page, pointer);
    else if (options.length > 0) page = extend(page, { ...page, options }, pointer);
    else problems.push(`its help points to "${pointer.args.join(' ')}", but ${fetched.problem}`);
  }
  return [page, problems];
}

/** Adds what a command's manual knows and its short usage leaves out. Manuals need not be installed. */
export async function addManual(ask: Ask, page: Page, path: readonly string[], family: Family): Promise<Page> {
  // The format is named, since a user's settings could otherwise open a browser.
  const answer = await ask(['help', '--man', ...path], family.env);
  const manual = 'texts' in answer ? readManual(answer.texts[0] ?? '') : undefined;
  if (!manual) return page;
  const isVague = !showsOperands(page, path) || page.usage.some((line) => line.includes('<subcommand>'));
  const isGroup = (usage: readonly string[]): boolean =>
    childrenOf({ ...page, usage }, formsOf(usage, path), family).length > 0;
  const usage = isVague && !isGroup(page.usage) && manual.usage.length > 0 ? manual.usage : page.usage;
  // A group's manual mixes the options of all its subcommands.
  if (isGroup(usage)) return { ...page, usage, operands: manual.operands };
  const described = page.options.filter(({ description }) => description !== '');
  return { ...page, usage, options: [...described, ...manual.options, ...page.options] };
}

/** Whether a page shows positionals in a form that needs no particular flag. */
export function showsOperands(page: Page, path: readonly string[]): boolean {
  const forms = formsOf(page.usage, path);
  return forms.some((form) => requiredFlagsIn(form).length === 0) && operandsOf(forms, () => undefined).length > 0;
}

function pageOf(answer: Answer, path: readonly string[], isIndex: boolean): Fetched {
  if ('problem' in answer) return answer;
  const pages = answer.texts.map((text) => readPage(text, path, isIndex)).filter(isHelp);
  const [first] = pages;
  if (first)
    return { page: pages.length > 1 ? readPage(answer.texts.toReversed().join('\n\n'), path, isIndex) : first };
  const printed = answer.texts.join('\n');
  const [line = ''] = printed.trim().split('\n');
  const quoted = JSON.stringify(line.replace(/(?<![\w.])\/[\w.-]+\/[^\s"':]*/g, '…').slice(0, 120));
  return { problem: line === '' ? 'it printed nothing' : `it printed no help, only ${quoted}`, printed };
}

function extend(page: Page, more: Page, { leadsTo }: Pointer): Page {
  if (leadsTo === 'commands') {
    const added = more.commands.filter(
      ({ name }) => !page.commands.some((known) => [known.name, ...known.aliases].includes(name)),
    );
    return { ...page, commands: [...page.commands, ...added] };
  }
  if (leadsTo === 'globals') {
    return { ...page, options: [...page.options, ...more.options.map((option) => ({ ...option, isGlobal: true }))] };
  }
  return { ...page, description: page.description || more.description, options: [...more.options, ...page.options] };
}
