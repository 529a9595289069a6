import type { Row } from '../page/page.js';
import { indentOf } from '../page/plain-text.js';

/** A term of a manual, with the text that explains it. */
export interface ManualEntry extends Row {
  readonly chapter: string;
  readonly indent: number;
}

const LONGEST_TERM = 300;

/** A manual's chapters, each as its title and its lines. */
export function chaptersOf(text: string): [string, ...string[]][] {
  return text.split(/\n(?=[A-Z][A-Z -]+\n)/).map((chapter) => {
    const [title = '', ...lines] = chapter.split('\n');
    return [title, ...lines];
  });
}

/** Every term of a manual, at any depth. Terms that are stacked above one text are joined by commas. */
export function manualEntries(text: string): ManualEntry[] {
  return chaptersOf(text).flatMap(([chapter, ...lines]) =>
    lines.flatMap((line, index) => {
      const indent = indentOf(line);
      if (line === '' || line.length > LONGEST_TERM || indent < 4) return [];
      const isDeeper = indentOf(lines[index + 1] ?? '') > indent;
      // Some pages write their options as bullets: `--tab:`, and then a paragraph.
      if (!isDeeper && !/^ *-\S.*:$/.test(line)) return [];
      let first = index;
      while (isStackedTerm(lines[first - 1], indent)) first--;
      let end = index + (isDeeper ? 1 : 3);
      while (isDeeper && end < lines.length && (lines[end] === '' || indentOf(lines[end] ?? '') > indent)) end++;
      const trimmed = (from: number, to: number): string[] => lines.slice(from, to).map((each) => each.trim());
      const term = trimmed(first, index + 1)
        .join(', ')
        .replace(/:$/, '');
      return {
        chapter,
        indent,
        term,
        description: trimmed(index + 1, end)
          .join('\n')
          .trim(),
      };
    }),
  );
}

function isStackedTerm(line: string | undefined, indent: number): boolean {
  return line !== undefined && line.length < LONGEST_TERM && indentOf(line) === indent && line[indent] === '-';
}
