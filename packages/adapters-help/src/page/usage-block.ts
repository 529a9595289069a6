import { indentOf } from './plain-text.js';

/** A page's usage lines, unwrapped, and all its other lines. */
export interface UsageBlock {
  readonly usage: string[];
  readonly rest: string[];
}

const USAGE_HEADING = /^\s*(?:(?:usage|synopsis|syntax)(?:\s*:|$)|USAGE\b)/i;
const FORM_LEAD = /^\s*(?:or:?\s+|usage:\s*)?(?:[$>] )?/i;

/** Takes the usage lines out of a page. */
export function takeUsage(lines: readonly string[]): UsageBlock {
  const usage: string[] = [];
  const rest: string[] = [];
  let state: 'outside' | 'expecting' | 'inForm' | 'betweenForms' = 'outside';
  let formIndent = 0;
  for (const [index, line] of lines.entries()) {
    const heading: string | undefined = usage.length === 0 ? usageHeadingOf(line) : undefined;
    const body: string = heading === undefined ? line : ' '.repeat(heading.length) + line.slice(heading.length);
    const form = body.replace(FORM_LEAD, '').replaceAll('`', '');
    if (heading !== undefined || (index === 0 && /^[\w.-]+( [a-z][\w:-]*)* [[<]\S+( [[<]\S+)*$/.test(line))) {
      state = 'expecting';
    }
    if (form === '') {
      if (state === 'inForm') state = 'betweenForms';
      rest.push('');
    } else if (state === 'expecting' ? !form.startsWith('-') : isAnotherForm(form, line, usage, state !== 'outside')) {
      usage.push(form);
      formIndent = indentOf(line);
      state = 'inForm';
    } else if (state === 'inForm' && isWrapped(line, formIndent)) {
      usage.push(`${usage.pop()?.replace(/\s*\\$/, '')} ${line.trim()}`);
    } else {
      state = 'outside';
      rest.push(line);
    }
  }
  return { usage: usage.map(withoutRemark), rest };
}

function usageHeadingOf(line: string): string | undefined {
  const heading = USAGE_HEADING.exec(line)?.[0];
  return heading !== undefined && /usage of |^\s*[Uu]sage \w/.test(line.replace(/^Usage of/, 'usage of'))
    ? undefined
    : heading;
}

function isAnotherForm(form: string, line: string, usage: readonly string[], isInBlock: boolean): boolean {
  const [program, second] = usage[0]?.split(/\s+/) ?? [];
  const words = form.split(/\s+/);
  if (program === undefined) return false;
  if (words[0] !== program) return isInBlock && /^\s*or: /.test(line);
  if (/^\S+( [a-z]+,?){5}|^\S+ (is|-) /.test(form)) return false;
  // A script may explain each of its forms before it gives the next.
  return isInBlock || (indentOf(line) === 0 && words[1] === second && /^[a-z]/.test(second ?? ''));
}

function isWrapped(line: string, formIndent: number): boolean {
  const text = line.trim();
  if (indentOf(line) <= formIndent && !text.startsWith('[')) return false;
  if (text.startsWith('-')) return indentOf(line) > 6 && !/\S {2,}\S/.test(text);
  if (/^[[(<{|.]/.test(text)) return !/\S {2,}[A-Za-z]/.test(text);
  return indentOf(line) > 6 && !/[a-z]+ [a-z]+ [a-z]+ [a-z]+|[a-z][.:]$/.test(text);
}

function withoutRemark(form: string): string {
  return form.replace(/(?<=\S) {3,}[A-Za-z(].*| +# .*| <\s.*| \(\d\w\w form\)/, '').replace(/\s+/g, ' ');
}
