import { indentOf } from './plain-text.js';

/** A line at the margin, which may be a heading or prose, and the lines that stand under it. */
export interface Section {
  readonly heading: string;
  readonly lines: string[];
}

/** Cuts lines into sections at each line that stands at the page's margin. */
export function splitSections(lines: readonly string[]): Section[] {
  const margin = lines.reduce((least, line) => (line === '' ? least : Math.min(least, indentOf(line))), 4);
  let current: Section = { heading: '', lines: [] };
  const sections = [current];
  for (const line of lines) {
    if (startsSection(line, margin, current)) {
      current = { heading: line.trim(), lines: [] };
      sections.push(current);
    } else current.lines.push(line);
  }
  return sections;
}

/** Whether a section's heading is a title, and not a line of prose. */
export function isTitle(heading: string): boolean {
  return heading.endsWith(':') || /^[A-Z][A-Z /-]+$/.test(heading) || /^\w[\w-]*( \w+){0,2}$/.test(heading);
}

function startsSection(line: string, margin: number, current: Section): boolean {
  const text = line.trim();
  if (text === '' || text.startsWith('-')) return false;
  if (/^[A-Z][\w -]{2,30}:$/.test(text) && indentOf(line) <= margin + 2) return true;
  if (indentOf(line) > margin + 1 || /^\[|\S {2,}\S/.test(text.replace(/[.:] {2}/g, ' '))) return false;
  return !continuesFlushList(current);
}

// Some programs do not indent what follows a heading. Such a list ends at the first blank line.
function continuesFlushList({ heading, lines }: Section): boolean {
  const isList = /^[\w ]+:$/.test(heading) || /^\w\S*( {2,}\S+){2,}$/.test(lines[0] ?? '');
  return isList && lines.every((line) => line !== '' && indentOf(line) === 0);
}
