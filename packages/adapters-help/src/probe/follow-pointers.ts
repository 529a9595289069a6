import type { Family } from '../family/family.js';
import type { OptionEntry, Page } from '../page/page.js';
import { readPage } from '../page/read-page.js';
import type { Ask } from './asker.js';
import { completedOptions } from './global-options.js';
import { pageOf } from './page-of.js';
import { type Pointer, pointersOf } from './pointers.js';

/** A page with all that it points to, and what of that could not be read. */
export interface Followed {
  readonly page: Page;
  readonly problems: readonly string[];
}

/** Adds the further help that a page points to. */
export async function followPointers(
  ask: Ask,
  start: Page,
  path: readonly string[],
  family: Family,
): Promise<Followed> {
  let followed: Followed = { page: start, problems: [] };
  for (const pointer of pointersOf(start, path)) {
    const { page, problems } = await follow(ask, followed.page, path, pointer, family);
    const lead = `the rest of its help is at "${pointer.args.join(' ')}", but`;
    followed = { page, problems: [...followed.problems, ...problems.map((problem) => `${lead} ${problem}`)] };
  }
  return followed;
}

async function follow(
  ask: Ask,
  page: Page,
  path: readonly string[],
  pointer: Pointer,
  family: Family,
): Promise<Followed> {
  const { args, leadsTo } = pointer;
  const fetched = pageOf(await ask(args), path, leadsTo === 'commands');
  if ('problem' in fetched) {
    const options = leadsTo === 'globals' && family.completes ? await completedOptions(ask) : [];
    return { page: withGlobals(page, options), problems: options.length > 0 ? [] : [fetched.problem] };
  }
  const more = fetched.page;
  if (leadsTo === 'globals') return { page: withGlobals(page, globalsIn(more.text)), problems: [] };
  if (leadsTo === 'topic') {
    const moreOptions = [...more.options, ...more.moreOptions, ...page.moreOptions];
    return { page: { ...page, moreOptions }, problems: [] };
  }
  if (leadsTo === 'page') return { page: { ...page, options: [...more.options, ...page.options] }, problems: [] };
  const known = new Set(page.commands.flatMap(({ name, aliases }) => [name, ...aliases]));
  const commands = [...page.commands, ...more.commands.filter(({ name }) => !known.has(name))];
  return { page: { ...page, commands }, problems: [] };
}

function globalsIn(text: string): readonly OptionEntry[] {
  // The list that holds `--help for <topic>` is the help topic's own.
  const lists = text.split('\n\n').filter((list) => !/--help +help for /.test(list));
  return readPage(lists.join('\n\n'), []).options;
}

function withGlobals(page: Page, options: readonly OptionEntry[]): Page {
  return { ...page, options: [...page.options, ...options.map((option) => ({ ...option, isGlobal: true }))] };
}
