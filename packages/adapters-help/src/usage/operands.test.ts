import { expect, test } from 'vitest';
import { parseForm } from './grammar.js';
import { operandsOf } from './operands.js';

const ARITY: Record<string, number> = { '-d': 0, '-D': 0, '-m': 1, '--message': 1 };

test.each([
  [['[OPTION]... PATTERN [FILE]...'], 'pattern! file*'],
  [['[flags] <source …> <target>'], 'source*! target!'],
  [['FILE [FILE ...]'], 'file*!'],
  [['KEY_1=VAL_1 ... KEY_N=VAL_N'], 'key_val*!'],
  [['[--skip NAME [NAME ...]] item'], 'item!'],
  [['[<number> | <url>]'], 'number'],
  [['(-m | --message) <text> <item>'], 'item!'],
  [['(-d | -D) <item>...'], 'item*!'],
  [['[-p PATCH|--patch-file FILE] [-o|--out=a|b]'], ''],
  [['(-f FILE | TYPE NAME)'], 'type name'],
  [['[<range>] [[--] <path>...]'], 'range --path*'],
  [['SOURCE DEST', 'SOURCE... FOLDER'], 'source*! dest!'],
  [['<branch>', '[<branch>] -- <file>...'], 'branch --file*'],
])('%j has the positionals %j', (forms, expected) => {
  const shown = operandsOf(forms.map(parseForm), (flag) => ARITY[flag]).map(
    ({ name, repeats, isRequired, isAfterSeparator }) =>
      `${isAfterSeparator ? '--' : ''}${name}${repeats ? '*' : ''}${isRequired ? '!' : ''}`,
  );
  expect(shown.join(' ')).toBe(expected);
});
