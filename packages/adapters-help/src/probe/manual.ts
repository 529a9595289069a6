import { UNKNOWN } from '../family/recognise.js';
import { manualEntries } from '../manual/manual-entries.js';
import { manualOptions } from '../manual/manual-options.js';
import { readManual } from '../manual/read-manual.js';
import { COMMAND_NAME } from '../page/command-entry.js';
import type { Page } from '../page/page.js';
import { programOf } from '../page/read-page.js';
import { firstSentence } from '../page/summary.js';
import { formsOf } from '../usage/forms.js';
import { operandsOf } from '../usage/operands.js';
import { requiredFlagsIn } from '../usage/usage-options.js';
import { childrenOf } from './children.js';
import type { HelpCommand, UnreadCommand } from './command.js';
import type { Walk } from './walk.js';

const FEWEST_LISTED_TERMS = 3;

/** A page with all the options of its manual, if it has one. */
export function withManual(page: Page, manual: string | undefined): Page {
  if (manual === undefined) return page;
  const description = page.description || (/^NAME\n.*? - (.*)/m.exec(manual)?.[1] ?? '');
  return { ...page, description, manual, moreOptions: [...page.moreOptions, ...manualOptions(manual)] };
}

/** Adds what a command's own manual knows and its help leaves out. A known parser's help is whole, except git's. */
export async function addManual(walk: Walk, page: Page, path: readonly string[], parent: HelpCommand): Promise<Page> {
  const { family } = parent;
  if (family === UNKNOWN && readManual(page.text)) return withManual(page, page.text);
  if (family === UNKNOWN) return withManual(page, walk.shelf.page([programOf(parent.page), ...path].join('-')));
  if (!family.hasManuals || path.length !== 1 || !/'\S+ help <command>'/.test(parent.page.text)) return page;
  const isGroup = (usage: readonly string[]): boolean =>
    childrenOf({ ...page, usage }, formsOf(usage, path), family).length > 0;
  const isVague = !isGroup(page.usage) && !showsOperands(page, path);
  const isEveryday = parent.page.text.includes(`\n   ${path[0]} `);
  const isTerse = isGroup(page.usage) || page.options.every(({ description }) => description === '');
  const isNeeded = isEveryday || isVague || isTerse;
  const onShelf = walk.shelf.page(`${programOf(parent.page)}-${path[0]}`);
  if (!isNeeded) return withManual(page, onShelf);
  const text = onShelf ?? (await formattedManual(walk, path, parent));
  const manual = readManual(text);
  if (!manual) return withoutManual(page, path);
  const usage = isVague && manual.usage.length > 0 ? manual.usage : page.usage;
  // A group's manual mixes the options of all its subcommands.
  if (isGroup(usage)) return { ...page, usage, operands: manual.operands, manual: text };
  const described = page.options.filter(({ description }) => description !== '');
  return withManual({ ...page, usage, options: [...described, ...manual.options, ...page.options] }, text);
}

/** The commands that a manual explains beside those that the help lists. */
export function commandsOnlyInManual({ page, children }: HelpCommand): UnreadCommand[] {
  const listed = new Set(children.flatMap(({ name, aliases }) => [name, ...aliases, 'help']));
  const entries = manualEntries(page.manual ?? '').map((entry) => ({ ...entry, names: namesIn(entry.term) }));
  const known = entries.filter(({ names }) => names.some((name) => listed.has(name)));
  const beside = entries.filter(
    ({ chapter, indent }) =>
      known.filter((other) => other.chapter === chapter && other.indent === indent).length >= FEWEST_LISTED_TERMS,
  );
  return beside.flatMap(({ names, description }) =>
    names
      .filter((name) => !listed.has(name))
      .map((name) => ({ name, aliases: [], summary: firstSentence(description) })),
  );
}

/** The commands that a manual's term names: `remove, purge PACKAGE`. */
export function namesIn(term: string): string[] {
  const names = /^[a-z][\w-]+(?:, [a-z][\w-]+)*(?= |$)/.exec(term)?.[0].split(', ') ?? [];
  return names.filter((name) => COMMAND_NAME.test(name));
}

// Formatting is slow, so it is only asked for where the manual is needed and its file was not found.
async function formattedManual({ ask }: Walk, path: readonly string[], { family }: HelpCommand): Promise<string> {
  // The format is named, since a user's settings could otherwise open a browser.
  const answer = await ask(['help', '--man', ...path], family.env);
  return 'texts' in answer ? (answer.texts[0] ?? '') : '';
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
