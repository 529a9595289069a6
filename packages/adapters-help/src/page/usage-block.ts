import { indentOf } from './plain-text.js';

/** A page's usage lines, unwrapped, and all its other lines. */
export interface UsageBlock {
  readonly usage: string[];
  readonly rest: string[];
}

const USAGE_HEADING = /^\s*(?:(?:[Uu]sage|USAGE|Synopsis|SYNOPSIS|Syntax)(?:\s*:|$)|Use:|USAGE(?= [`a-z]))/;
const UNTITLED_FORM = /^( *\$ )?[a-z][\w.-]*( [a-z][\w:-]*)*( [[<]\S+)+$/;
const FORM_LEAD = /^\s*(?:or:?\s+|usage:\s*)?(?:[$>] )?/i;
const PROGRAM_FOLDER = /^(?:\.{0,2}\/|[A-Z]:\\)(?:\S*[/\\])?/;
const REMARK = /(?<=\S) {3,}[A-Za-z(].*| +# .*| <\s.*| \(\d\w\w form\)/;

/** Takes the usage lines out of a page. */
export function takeUsage(lines: readonly string[]): UsageBlock {
  const titled = lines.findIndex((line) => USAGE_HEADING.test(line));
  const start = titled < 0 ? lines.slice(0, 3).findIndex((line) => UNTITLED_FORM.test(line)) : titled;
  if (start < 0) return { usage: [], rest: [...lines] };
  const usage: string[] = [];
  const rest = lines.slice(0, start);
  let isInBlock = true;
  let opening: string | undefined;
  for (const line of lines.slice(start)) {
    const body = rest.length === start && usage.length === 0 ? line.replace(USAGE_HEADING, '') : line;
    const form = body.replace(FORM_LEAD, '').replace(PROGRAM_FOLDER, '').replaceAll('`', '');
    if (form !== '' && startsForm(form, line, usage[0], isInBlock)) {
      usage.push(form);
      opening = line;
    } else if (form !== '' && opening !== undefined && isWrapped(line, opening)) {
      usage.push(`${usage.pop()?.replace(/\s*\\$/, '')} ${line.trim()}`);
    } else {
      isInBlock &&= form === '' || /^\(.*\)$/.test(form);
      opening = undefined;
      rest.push(form === '' ? '' : line);
    }
  }
  return { usage: usage.map((form) => form.replace(REMARK, '').replace(/\s+/g, ' ')), rest };
}

function startsForm(form: string, line: string, first: string | undefined, isInBlock: boolean): boolean {
  if (first === undefined) return isInBlock && !form.startsWith('-') && !form.endsWith(':');
  const [program, second = ''] = first.split(/\s+/);
  const words = form.split(/\s+/);
  if (words[0] !== program) return isInBlock && /^\s*or: /.test(line);
  if (/^\S+( [a-z]+,?){5}|^\S+ (is |- |[A-Z][a-z])/.test(form)) return false;
  // A script may explain each of its forms before it gives the next.
  return isInBlock || (line.startsWith(`${program} ${second} `) && /^[a-z]/.test(second) && !/["']/.test(line));
}

function isWrapped(line: string, opening: string): boolean {
  const text = line.trim();
  if (indentOf(line) <= indentOf(opening) && !text.startsWith('[')) return false;
  if (/^\([a-z]+( [a-z-]+){2,}\)$/.test(text)) return false;
  if (/^[[(<{|.]/.test(text)) return !/\S {2,}[A-Za-z]/.test(text);
  // With no bracket to go by, only a line that is indented under the arguments continues them.
  if (indentOf(line) <= 6 || (indentOf(opening) === 0 && !USAGE_HEADING.test(opening))) return false;
  return text.startsWith('-') ? !/\S {2,}\S/.test(text) : !/^[A-Z][a-z]|[a-z][.:]$/.test(text);
}
