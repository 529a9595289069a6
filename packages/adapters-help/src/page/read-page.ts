import { withAttachedValues } from './attached-values.js';
import { readCommands } from './command-list.js';
import { readNamedRows } from './named-rows.js';
import { readOptionRows } from './option-rows.js';
import { readOptionTerm, readSpellings } from './option-term.js';
import type { OptionEntry, Page } from './page.js';
import { isTitle, type Section, splitSections } from './sections.js';
import { summaryOf } from './summary.js';
import { OPTIONS_RULE, optionsOutsideRows, ruleOptions } from './unlisted-options.js';
import { takeUsage } from './usage-block.js';

const OPTIONS_HEADING = /\b(options|flags|switches|optional arguments)\b/i;
const OPERANDS_HEADING = /^(positional |required )?(arguments|args|positionals):?$/i;
// `-abefH or -o option` is read with the options outside rows.
const BUNDLE_OF_SWITCHES = /^-(?=[a-z]*[A-Z])[A-Za-z]{5,} or -\w\b/;
// In `-A|-B --format=NAME` each short flag stands for one value.
const PRESETS = /^-\w(\|-\w)+ --[\w-]+=/;
const PROSE_HEADING = /^(examples?|notes?|see also|learn more)\b[\w ]*:?$/i;

/** Reads one help text, already made plain. `path` is the command that it is about. */
export function readPage(text: string, path: readonly string[], isIndex = false): Page {
  const { usage, rest } = takeUsage(text.replace(OPTIONS_RULE, '').split('\n'));
  const sections = splitSections(rest);
  const program = programOf({ usage, text });
  const rows = optionsOf(sections);
  const options = withAttachedValues(rows);
  // `-NUM`, and the `-n` of `-nnum`, must not take the name of another row.
  const isInferred = (option: OptionEntry): boolean => option.flags.join() === '-' || !rows.includes(option);
  return {
    text,
    usage,
    description: summaryOf(sections),
    options: [...options.filter((option) => !isInferred(option)), ...ruleOptions(text)],
    moreOptions: [...options.filter(isInferred), ...optionsOutsideRows(text, options)],
    commands: readCommands(sections, usage, { program, path }, isIndex),
    operands: sections.flatMap(({ heading, lines }) => (OPERANDS_HEADING.test(heading) ? readNamedRows(lines) : [])),
    aliases: aliasesOf(sections),
  };
}

/** The program's name, as a page spells it. */
export function programOf({ usage, text }: Pick<Page, 'usage' | 'text'>): string {
  return /^[\w.-]+/.exec(usage[0] ?? text)?.[0] ?? '';
}

/** Whether a text is help at all, and not an error or a program's ordinary output. */
export function isHelp(page: Page): boolean {
  return page.usage.length > 0 || page.options.length > 0 || page.commands.length > 0;
}

function optionsOf(sections: readonly Section[]): OptionEntry[] {
  const first = sections.findIndex(({ heading }) => isTitle(heading) && OPTIONS_HEADING.test(heading));
  return sections.flatMap(({ heading, lines }, index) => {
    if (PROSE_HEADING.test(heading)) return [];
    const isGlobal = /\b(global|inherited)\b/i.test(heading) && isTitle(heading);
    // Before a page's own list of options, only a row with two columns is more than prose.
    const isProse = index < first && !lines.some((line) => /^\s*-\S.* {2,}\S/.test(line));
    return (isProse ? [] : readOptionRows(lines)).flatMap(({ term, description }) => {
      if (BUNDLE_OF_SWITCHES.test(term)) return [];
      // Several words with one dash each, and nothing to explain them, are a list of different options.
      const isList = /^-\w\w+ [^,|]*(?<!\S)-\w\w/.test(term) && !/^[A-Za-z]/.test(description);
      const terms = isList || PRESETS.test(term) ? readSpellings(term) : [readOptionTerm(term)];
      return terms.flatMap((option) =>
        option ? [{ ...option, description: isList ? '' : description, isGlobal }] : [],
      );
    });
  });
}

function aliasesOf(sections: readonly Section[]): string[] {
  return sections.flatMap(({ heading, lines }) => {
    const inline = /^alias(?:es)?(?:: *(.*)|$)/i.exec(heading);
    if (!inline) return [];
    const listed = inline[1] || lines.join('\n').trim().split('\n\n', 1)[0] || '';
    return listed.split(/[,\n]/).flatMap((alias) => /^(?:\$ )?([\w:. -]+)$/.exec(alias.trim())?.[1] ?? []);
  });
}
