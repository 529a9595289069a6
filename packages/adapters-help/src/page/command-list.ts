import { COMMAND_NAME, commandEntryOf, type ListContext } from './command-entry.js';
import { readNamedRows } from './named-rows.js';
import type { CommandEntry, Row } from './page.js';
import { isTitle, type Section } from './sections.js';

const COMMANDS_HEADING = /\b(sub-?)?commands?\b|^(available )?(actions|topics|tasks|verbs)\b/i;
const OTHER_HEADING =
  /example|help topics|guides|interfaces|environment|variables|exit (code|status)|options?\b|flags|arguments|positionals|fields|formats|^description|^name$|^alias(es)?:?$|see also|learn more/i;
const GROUP_NAME = /^\[[\w.]+\]$/;
const LEAD_IN = /^(the following command|to |run |use |see )|command[- ]line|\bthis command/i;

/** The subcommands that a page lists. An index holds nothing else, whatever its headings say. */
export function readCommands(
  sections: readonly Section[],
  usage: readonly string[],
  context: ListContext,
  isIndex: boolean,
): CommandEntry[] {
  const declared = declaredChoices(sections, usage[0] ?? '', context);
  if (declared) return declared;
  const titled = sections.map((section) =>
    namesCommands(section.heading) ? entriesOf(section, context, isShort(section.heading)) : [],
  );
  // Some programs announce their commands once, then group them under headings of their own.
  const isAnnounced = sections.some(({ heading }) => COMMANDS_HEADING.test(heading) && !OTHER_HEADING.test(heading));
  const expectsCommand = usage.some(
    (form) => /[<[](sub)?command[>\]]/.test(form) || (isAnnounced && /\bcommand\b/i.test(form)),
  );
  const readsAll = isIndex || (expectsCommand && titled.flat().length === 0);
  const listed = sections.flatMap((section, index) => {
    const isCandidate = readsAll && section.heading !== '' && !OTHER_HEADING.test(section.heading);
    return titled[index]?.length || !isCandidate
      ? (titled[index] ?? [])
      : entriesOf(isIndex ? byFirstWords(section) : section, context, false);
  });
  return listed.filter((entry, index) => listed.findIndex(({ name }) => name === entry.name) === index);
}

// An index may list `store add` and `store prune`. The page of `store` then tells the rest.
function byFirstWords({ heading, lines }: Section): Section {
  return {
    heading,
    lines: lines.map((line) =>
      line.replace(/(?<=^ {1,8}[a-z][\w-]*) [a-z][\w-]*(?= {2})/, (word) => ' '.repeat(word.length)),
    ),
  };
}

function namesCommands(heading: string): boolean {
  const title = heading.replace(/ \(.*\)/, '');
  return isTitle(title) && COMMANDS_HEADING.test(title) && !OTHER_HEADING.test(title) && !LEAD_IN.test(title);
}

// A whole sentence may as well introduce an example.
function isShort(whole: string): boolean {
  const heading = whole.replace(/ \(.*\)/, '');
  return (/^[A-Z]/.test(heading) && heading.split(' ').length <= 6) || heading.split(' ').length <= 2;
}

// Python's parser writes `{a,b} ...`. With no dots, the braces hold the choices of an ordinary positional.
function declaredChoices(sections: readonly Section[], form: string, context: ListContext): CommandEntry[] | undefined {
  const term = /\[-h\].* (\{[^{} ]+\}|<?[\w-]+>?) \.{3}(?: |$)/.exec(form.replace(/\[(?!-h\])[^\]]*\]/g, '[]'))?.[1];
  if (term === undefined) return undefined;
  const isOwnRow = (line: string): boolean => `${line} `.startsWith(`  ${term} `);
  const lines = sections.find((section) => section.lines.some(isOwnRow))?.lines ?? [];
  const below = lines.slice(lines.findIndex(isOwnRow) + 1).filter((line) => line.startsWith('    '));
  const start = below.findIndex((line) => /^ {4}\S/.test(line));
  const described = readNamedRows(start < 0 ? [] : below.slice(start)).flatMap(
    (row) => commandEntryOf(row, context) ?? [],
  );
  const known = new Set(described.flatMap(({ name, aliases }) => [name, ...aliases]));
  const others = term.startsWith('{')
    ? term
        .slice(1, -1)
        .split(',')
        .filter((name) => !known.has(name))
    : [];
  const all = [...described, ...bareEntries(others)];
  return all.length > 0 ? all : undefined;
}

function entriesOf({ heading, lines }: Section, context: ListContext, isCertain: boolean): CommandEntry[] {
  if (isCertain && isBareList(lines))
    return bareEntries(
      lines
        .join(' ')
        .trim()
        .split(/[\s,]+/),
    );
  const rows = readNamedRows(lines.filter((line) => !GROUP_NAME.test(line))).filter(
    ({ term }) => !term.startsWith('-'),
  );
  // Rows that start with the program alone are examples.
  if (rows.some(({ term, description }) => term === context.program && description === '')) return [];
  const hasPhrases = heading === 'Available Commands' || (isCertain && listsWholePaths(rows));
  const entries = rows.flatMap((row) => commandEntryOf(row, { ...context, hasPhrases }) ?? []);
  const isDoubtful =
    entries.length < rows.length || entries.some(({ name, summary }) => summary === '' || /^[A-Z]/.test(name));
  if (!isCertain && isDoubtful) return [];
  if (/\balias/i.test(heading)) return entries.map((entry) => ({ standsFor: entry.summary, ...entry }));
  return /^external/i.test(heading) ? entries.map((entry) => ({ ...entry, isExternal: true })) : entries;
}

// `member add` and `member list`, with no row for `member` itself.
function listsWholePaths(rows: readonly Row[]): boolean {
  const groups = rows.flatMap(({ term, description }) => (description && /^([a-z]+) [a-z-]+$/.exec(term)?.[1]) || []);
  return new Set(groups).size < groups.length && !rows.some(({ term }) => groups.includes(term));
}

// Names alone, between commas or in a grid.
function isBareList(lines: readonly string[]): boolean {
  const filled = lines.filter((line) => line !== '').map((line) => line.trim());
  if (/^[\w:-]+(, +[\w:-]+){2,},?$/.test(filled.join(' '))) return true;
  return (
    /^[\w-]+( {2,}[\w-]+){2,}$/.test(filled[0] ?? '') &&
    filled.every((line) => /^[a-z\d][\w-]*( +[a-z\d][\w-]*)*$/.test(line))
  );
}

function bareEntries(names: readonly string[]): CommandEntry[] {
  return names.filter((name) => COMMAND_NAME.test(name)).map((name) => ({ name, aliases: [], summary: '' }));
}
