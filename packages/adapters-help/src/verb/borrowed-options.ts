import { chaptersOf, manualEntries } from '../manual/manual-entries.js';
import { manualOptions, mentionedOptions, switchOf } from '../manual/manual-options.js';
import type { ManualShelf } from '../manual/manual-shelf.js';
import { settingsOf } from '../manual/settings.js';
import type { OptionEntry } from '../page/page.js';
import { programOf } from '../page/read-page.js';
import { commandsByPath, type HelpCommand, isOnParentsPage } from '../probe/command.js';
import { namesIn } from '../probe/manual.js';
import { parseForm } from '../usage/grammar.js';
import { optionsIn } from '../usage/usage-options.js';
import { asEntry, optionsOf } from './options.js';
import { remembering } from './remembering.js';
import { defaultChildOf } from './twins.js';

const LENDER_IN_USAGE = /[<[](?:git-)?([a-z]+(?:-[a-z]+)?)(?:\/[a-z]+)?[- ](?:options|flags|args)[>\]]/g;
const SETTINGS_PAGE = /^Config\w* \w+: \S+ help (\d) ([\w-]+)$/m;

const entriesInManual = remembering(({ page }: HelpCommand) => manualEntries(page.manual ?? ''));
const optionsToLend = remembering((lender: HelpCommand) => optionsOf(lender).map(asEntry));

/** Gives the options that a command takes, though they are listed somewhere other than on its own page. */
export function borrowedOptionFinder(
  commands: readonly HelpCommand[],
  shelf: ManualShelf,
): (command: HelpCommand) => OptionEntry[] {
  const byPath = commandsByPath(commands);
  const byText = new Map<string, HelpCommand[]>();
  for (const command of commands.filter(({ page, path }) => page.manual && path.length === 1)) {
    byText.set(command.page.text, [...(byText.get(command.page.text) ?? []), command]);
  }
  const shared = sharedOptions(commands, shelf);
  const lendersOf = (command: HelpCommand): HelpCommand[] => {
    const standIn = defaultChildOf(command, byPath);
    if (command.children.length > 0) return standIn ? [standIn, ...lendersOf(standIn)] : [];
    const named = lenderNames(command, programOf(commands[0]?.page ?? command.page));
    // Commands that print one page have one parser, whatever each one's manual lists.
    const alike = isOnParentsPage(command) ? [] : (byText.get(command.page.text) ?? []);
    return [...named.flatMap((name) => byPath.get(name) ?? []), ...alike].filter((other) => other !== command);
  };
  return (command) => [
    ...optionsInParentsManual(command, shelf),
    ...lendersOf(command).flatMap(optionsToLend),
    ...wildcardOptions(command),
    ...optionsOfNamedProgram(command, shelf),
    ...(command.family.sharesOptions ? shared : []),
  ];
}

// `[<diff-options>]` in a usage line, or a sentence such as "accepts the options of the shop plan command".
function lenderNames(command: HelpCommand, program: string): string[] {
  const { page, path } = command;
  const usage = page.usage.filter((line) => line.includes(path.at(-1) ?? '')).join('\n');
  const chapter = chaptersOf(page.manual ?? '').find(([title]) => title === 'DESCRIPTION') ?? [];
  const prose = isOnParentsPage(command) ? '' : [page.text, ...chapter].join(' ').replace(/\s{2,}|\n/g, ' ');
  const sentence = new RegExp(
    String.raw`\b(?:(?:accepts?|takes)\b[^.]{0,60}\boptions\b[^.]{0,40}?|(?:alias for:?|frontend to|all options with|opts> are documented in) )\b${program.replace(/\W/g, '.')}[ -]([a-z][a-z-]*)`,
    'g',
  );
  return [...usage.matchAll(LENDER_IN_USAGE), ...prose.matchAll(sentence)].map(([, name = '']) => name);
}

// The entry of a subcommand may show its form, mention flags, or refer to another program's page: `show (apt-cache(8))`.
function optionsInParentsManual({ parent, path, family }: HelpCommand, shelf: ManualShelf): OptionEntry[] {
  if (!parent?.page.manual || (family.hasManuals && !parent.parent)) return [];
  const name = path.at(-1) ?? '';
  return entriesInManual(parent)
    .filter(({ term }) => namesIn(term).includes(name))
    .flatMap(({ term, description }) => {
      const [, other, section] = /\(([\w-]+)\((\d)\)\)$/.exec(term) ?? [];
      const referred = other ? manualOptions(shelf.page(other, section) ?? '') : [];
      const mentioned = parent.page.options.length === 0 && !family.hasManuals ? mentionedOptions(description) : [];
      return [...optionsIn([parseForm(term)]), ...referred, ...mentioned];
    });
}

function optionsOfNamedProgram({ page }: HelpCommand, shelf: ManualShelf): OptionEntry[] {
  const other = /^OPTIONs are the same as for '([\w-]+)'/im.exec(page.text)?.[1];
  return other ? manualOptions(shelf.page(other) ?? '') : [];
}

// `-*  Any supported digest` stands for each name that the root lists under a heading with that word.
function wildcardOptions({ page, parent }: HelpCommand): OptionEntry[] {
  const kind = /^ +-\* +Any supported (\w+)/m.exec(page.text)?.[1];
  const list = kind && parent?.page.text.split('\n\n').find((block) => new RegExp(`^.*${kind}`, 'i').test(block));
  const names = list ? list.slice(list.indexOf('\n')).trim().split(/\s+/) : [];
  return names.map((name) => switchOf([`-${name}`], `Use this ${kind}.`));
}

// Every command of npm's style reads every setting, though its page lists only those that matter most to it.
function sharedOptions(commands: readonly HelpCommand[], shelf: ManualShelf): OptionEntry[] {
  const sharing = commands.filter(({ family }) => family.sharesOptions);
  const [, section, name] = SETTINGS_PAGE.exec(commands[0]?.page.text ?? '') ?? [];
  const settings = name && sharing.length > 0 ? settingsOf(shelf.page(name, section) ?? '') : [];
  const listed = sharing.flatMap((command) => optionsOf({ ...command, forms: [] }).map(asEntry));
  const known = new Set(settings.flatMap(({ flags }) => flags));
  const others = listed.filter(({ flags }) => !flags.every((flag) => known.has(flag)));
  const distinct = new Map(others.map((option) => [option.flags.join(), option]));
  return [...settings, ...distinct.values()].map((option) => ({ ...option, isGlobal: true }));
}
