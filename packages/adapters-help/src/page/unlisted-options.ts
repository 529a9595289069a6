import { parseForm } from '../usage/grammar.js';
import { optionsIn } from '../usage/usage-options.js';
import { readOptionTerm } from './option-term.js';
import type { OptionEntry } from './page.js';

/** A grammar's list of options: `OPTIONS := { -4 | -6 | -br[ief] }`. */
export const OPTIONS_RULE = /^.*\bOPTIONS :?= *\{([^{}]*(?:\{[^{}]*\}[^{}]*)*)\}/m;

const ABBREVIATED = /(?<![\w-])(-[A-Za-z]+)\[([a-z-]+)\]/g;
const SECOND_COLUMN = /^ *-\S+ +\S.*?\S {2,}(-[^\s-]{1,2}|--\w[\w-]+) {1,4}([A-Za-z"].*)$/gm;
const BRACED_PAIR = /\{(-\w\|--\w[\w-]+)\}(?= \{| *$)/gm;
const OPERATOR = / (-[a-z]+) EXPR/g;

/** The options of a grammar's rule, each by its shortest spelling. */
export function ruleOptions(text: string): OptionEntry[] {
  const rule = OPTIONS_RULE.exec(text)?.[1]?.replace(ABBREVIATED, '$1').replace(/\s+/g, ' ');
  return rule ? optionsIn([parseForm(`[${rule}]`)]) : [];
}

/** Options and spellings that a page shows outside its rows. */
export function optionsOutsideRows(text: string): OptionEntry[] {
  const spelledOut = [...(OPTIONS_RULE.exec(text)?.[1]?.matchAll(ABBREVIATED) ?? [])].map(([, short, rest]) => [
    `${short}, ${short}${rest}`,
  ]);
  const operators = /^Operators\b/m.test(text) ? [...text.matchAll(OPERATOR)].map(([, flag]) => [flag]) : [];
  const beside = [...text.matchAll(SECOND_COLUMN)].map(([, flag, description]) => [flag, description]);
  const pairs = [...text.matchAll(BRACED_PAIR)].map(([, term]) => [term]);
  const scale = /^ *-\d \.\. -\d +(.*)/m.exec(text)?.[1];
  return [
    ...(scale ? [['-NUM', scale]] : []),
    ...spelledOut,
    ...operators,
    ...pairs,
    ...(beside.length > 2 ? beside : []),
  ].flatMap(([term = '', description = '']) => {
    const option = readOptionTerm(term);
    return option ? [{ ...option, description }] : [];
  });
}
