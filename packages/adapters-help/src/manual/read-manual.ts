import { readOptionRows } from '../page/option-rows.js';
import { readSpellings } from '../page/option-term.js';
import type { OptionEntry, OptionTerm, Page } from '../page/page.js';
import { indentOf } from '../page/plain-text.js';
import { takeUsage } from '../page/usage-block.js';
import { chaptersOf } from './manual-entries.js';

const NO_OPTIONS_HERE = /EXAMPLE|CONFIGURATION|FORMAT$|FORMATS|OUTPUT|DISCUSSION|NOTES|DEPRECATED|SEE ALSO|SYNOPSIS/;

/** Reads the synopsis and options of a manual page. Gives nothing for any other text. */
export function readManual(text: string): Pick<Page, 'usage' | 'options' | 'operands'> | undefined {
  const chapters = chaptersOf(text);
  const synopsis = chapters.find(([title]) => title === 'SYNOPSIS');
  if (!synopsis) return undefined;
  const margin = indentOf(synopsis[1] ?? '');
  const options = chapters.flatMap(([title = '', ...lines]) => {
    if (NO_OPTIONS_HERE.test(title)) return [];
    // A term stands at the margin with its text below it. A paragraph that opens with a flag does not.
    const kept = lines.map((line, index) => {
      const isTerm =
        indentOf(line) === margin && line.trimStart().startsWith('-') && indentOf(lines[index + 1] ?? '') > margin;
      return isTerm || line === '' ? line : indentOf(line) > margin ? `${' '.repeat(margin + 12)}${line.trim()}` : '.';
    });
    return readOptionRows(kept).flatMap(({ term, description }) =>
      entriesOf(
        readSpellings(term).filter(({ flags }) => flags[0] !== '-'),
        description,
      ),
    );
  });
  const explained = text.matchAll(
    new RegExp(`^ {${margin}}([a-z][a-z-]*)(?:,? .*)?\\n {${margin + 1},}([A-Z].*?)(?:\\.(?: |$)|$)`, 'gm'),
  );
  const operands = [...explained].map(([, term = '', description = '']) => ({ term, description }));
  return { usage: takeUsage(synopsis).usage, options, operands };
}

/** The options of one term. Two long flags side by side need not be synonyms, since related ones share a paragraph. */
export function entriesOf(spellings: readonly OptionTerm[], description: string): OptionEntry[] {
  const long = spellings.filter(({ flags }) => flags[0]?.startsWith('--'));
  const short = spellings.filter((spelling) => !long.includes(spelling));
  const only = long.find(({ placeholders }) => placeholders.length > 0) ?? long[0];
  if (only && !isPreset(spellings) && long.every(({ flags }) => flags[0] === only.flags[0])) {
    const isValueOptional =
      only.isValueOptional || long.some(({ placeholders }) => placeholders.length < only.placeholders.length);
    return [{ ...only, isValueOptional, flags: [...only.flags, ...short.flatMap(({ flags }) => flags)], description }];
  }
  return spellings.map((spelling) => ({ ...spelling, description }));
}

/** Whether a term ends in a switch that stands for one value of the flag before it: `--diff-merges=on, -m`. */
export function isPreset(spellings: readonly OptionTerm[]): boolean {
  const [long, short] = spellings.slice(-2);
  return (
    long?.join === '=' &&
    /^[a-z-]+$/.test(long.placeholders.join()) &&
    /^-\w$/.test(short?.flags.join() ?? '') &&
    short?.placeholders.length === 0
  );
}
