import { wordsOf } from '../usage/brackets.js';
import { readNamedRows } from './named-rows.js';
import type { CommandEntry, Row } from './page.js';
import { isTitle, type Section } from './sections.js';

const NAME = /^[\p{L}\p{N}][\p{L}\p{N}_:.+-]*$/u;
const COMMANDS_HEADING = /\b(sub-?)?commands?\b|^(available )?(actions|topics|tasks|verbs)\b/i;
const OTHER_HEADING =
  /example|help topics|guides|interfaces|environment|variables|exit (code|status)|options?\b|flags|arguments|positionals|fields|formats|^description|^alias(es)?:?$|see also|learn more/i;
const SHORTCUT = /^(?:(?:shell )?alias(?: for|:| of| to)) +["'`]?([^"'`]+)/i;

/** Where a list of commands stands. */
export interface ListContext {
  readonly usage: readonly string[];
  /** The words after the program's name that lead to this page. */
  readonly path: readonly string[];
  /** The page holds nothing but commands, whatever its headings say. */
  readonly isIndex?: boolean;
}

/** The subcommands that a page lists. */
export function readCommands(sections: readonly Section[], context: ListContext): CommandEntry[] {
  const declared = declaredChoices(sections, context);
  if (declared) return declared;
  const expectsCommand = context.isIndex || context.usage.some((form) => /\b(sub-?)?(command|cmd)\b/i.test(form));
  const named = sections.filter(({ heading }) => namesCommands(heading));
  const isAnnounced =
    named.length > 0 || context.isIndex || context.usage.some((form) => /[<[]command[>\]]/.test(form));
  const listed = sections.flatMap((section) => {
    if (named.includes(section)) return entriesOf(section, context, true);
    const mayList = expectsCommand && isAnnounced && section.heading !== '' && !OTHER_HEADING.test(section.heading);
    return mayList ? entriesOf(section, context, false) : [];
  });
  return listed.filter((entry, index) => listed.findIndex(({ name }) => name === entry.name) === index);
}

function namesCommands(heading: string): boolean {
  if (/^commands?:?$/i.test(heading)) return true;
  const isExample = /^(for example|the following command|to |run |use |see )|command[- ]line|\bthis command/i.test(
    heading,
  );
  return isTitle(heading) && COMMANDS_HEADING.test(heading) && !OTHER_HEADING.test(heading) && !isExample;
}

// Python's parser writes `{a,b} ...`. With no dots, the braces hold the choices of an ordinary positional.
function declaredChoices(sections: readonly Section[], context: ListContext): CommandEntry[] | undefined {
  const term = /\[-h\].* (\{[^{} ]+\}|<?[\w-]+>?) \.{3}(?: |$)/.exec(
    context.usage[0]?.replace(/\[(?!-h\])[^\]]*\]/g, '[]') ?? '',
  )?.[1];
  if (term === undefined) return undefined;
  const lines =
    sections.map((section) => section.lines).find((all) => all.some((line) => `${line} `.startsWith(`  ${term} `))) ??
    [];
  const below = lines.slice(lines.findIndex((line) => `${line} `.startsWith(`  ${term} `)) + 1);
  const start = below.findIndex((line) => /^ {4}\S/.test(line));
  const nested = start < 0 ? [] : below.slice(start).filter((line) => line.startsWith('    '));
  const described = readNamedRows(nested).flatMap((row) => entryOf(row, context) ?? []);
  const known = new Set(described.flatMap(({ name, aliases }) => [name, ...aliases]));
  const bare = term.startsWith('{') ? term.slice(1, -1).split(',') : [];
  const others = bare.filter((name) => !known.has(name) && NAME.test(name));
  const all = [...described, ...others.map((name) => ({ name, aliases: [], summary: '' }))];
  return all.length > 0 ? all : undefined;
}

function entriesOf({ heading, lines }: Section, context: ListContext, isCertain: boolean): CommandEntry[] {
  const text = lines.join(' ').trim();
  if (isCertain && /^[\w:-]+(, +[\w:-]+){2,},?$/.test(text)) {
    return text.split(/,\s*/).flatMap((name) => (NAME.test(name) ? [{ name, aliases: [], summary: '' }] : []));
  }
  const rows = readNamedRows(lines).filter(({ term }) => !term.startsWith('-'));
  const entries = rows.flatMap((row) => entryOf(row, context) ?? []);
  if (!isCertain && (entries.length < rows.length || entries.some(({ summary }) => summary === ''))) return [];
  if (/\balias/i.test(heading)) return entries.map((entry) => ({ standsFor: entry.summary, ...entry }));
  return /^external/i.test(heading) ? entries.map((entry) => ({ ...entry, isExternal: true })) : entries;
}

function entryOf({ term, description }: Row, context: ListContext): CommandEntry | undefined {
  const words = withoutOwnPath(wordsOf(term.replace(/^\$ /, '').replaceAll('`', '')), context);
  const spelt = words.findIndex((word) => !word.endsWith(',')) + 1 || words.length;
  const names = words.slice(0, spelt).flatMap((word) => word.replace(/[:*,]+$/, '').split(/[|,]/));
  const after = words.slice(spelt);
  const bracketed = /^\(([\w ,-]+)\)$/.exec(after[0] ?? '')?.[1];
  const operands = after.slice(bracketed ? 1 : 0);
  if (names.length === 0 || !names.every((name) => NAME.test(name) && !name.endsWith('.'))) return undefined;
  if (operands.some((word) => /^[a-z]+[,.:]?$/.test(word)) || (/^[A-Z]/.test(term) && description === ''))
    return undefined;
  const tag = /\s*[[(]alias(?:es)?: ([^\])]+)[\])]/.exec(description);
  const [name = '', ...shorter] = names.toSorted((a, b) => b.length - a.length);
  const aliases = [...shorter, ...[bracketed, tag?.[1]].flatMap((list) => list?.split(/,\s*/) ?? [])];
  const standsFor = SHORTCUT.exec(description)?.[1];
  return {
    name,
    aliases,
    summary: tag ? description.replace(tag[0], '') : description,
    ...(operands.length > 0 && { operands: operands.join(' ') }),
    ...(standsFor !== undefined && { standsFor }),
  };
}

// Some lists repeat the program's name, or the path so far, on each row.
function withoutOwnPath(words: readonly string[], { usage, path }: ListContext): readonly string[] {
  const program = usage[0]?.split(' ')[0];
  const rest = words.length > 1 && words[0] === program ? words.slice(1) : words;
  const repeatsPath = path.every((word, index) => rest[index] === word) && NAME.test(rest[path.length] ?? '');
  return repeatsPath ? rest.slice(path.length) : rest;
}
