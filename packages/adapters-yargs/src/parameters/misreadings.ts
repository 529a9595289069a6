import type { Reject, ValueType } from '@verbport/schema-core';
import { type Context, settingOf } from './draft.js';
import type { Key } from './keys.js';

/** Text between a pair of like quotes. */
export const QUOTED = String.raw`^(["'])[\s\S]*\1$`;

/** The parser makes a number of any text that looks like one. `42` is then what a person would have typed. */
export const RENUMBERED: readonly Reject[] = [
  {
    pattern: String.raw`^(?!0[^.])-?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?$`,
    respelt: true,
    reason: 'the program would read it as a number, and so change how it is spelt',
  },
  { pattern: String.raw`^0[xX][\da-fA-F]+$`, reason: 'the program would read it as a hexadecimal number' },
];

/** For a parameter that is, or that an operator may make, a list. */
export const ONE_ONLY: Reject = { at: 'rest', reason: 'the program takes only one value here' };

/** Text that the parser takes for an option when it is a token of its own. */
export function dashedPattern(context: Context): string {
  const hasDigitFlag = context.keys.some(
    ({ names, type }) => type === 'boolean' && names.some((name) => /^\d$/.test(name)),
  );
  const readsNegatives = settingOf(context, 'short-option-groups') && !hasDigitFlag;
  return readsNegatives ? String.raw`^-(?!(\d+(\.\d+)?|\.\d+)$)` : '^-';
}

/** Refuses what `dashedPattern` matches. */
export function dashedReject(context: Context, at?: Reject['at']): Reject {
  const reason = 'it starts with a dash, so the program would read it as an option';
  return { pattern: dashedPattern(context), ...(at && { at }), reason };
}

/** Words that yargs acts on when it meets them as positionals. Each is refused only where it would. */
export function wordRejects(context: Context, place: { isFirst: boolean; isLast: boolean }): Reject[] {
  const { commandWords, helpWords, completionWord } = context;
  const rejects: Reject[] = [
    { equals: place.isFirst ? commandWords : [], at: 'first', reason: 'it names a command, which would run instead' },
    { equals: place.isLast ? helpWords : [], at: 'last', reason: 'the program would show its help instead' },
    { equals: completionWord ? [completionWord] : [], reason: 'the program would print its completion script instead' },
  ];
  return rejects.filter(({ equals }) => equals?.length);
}

/** What the parser's guess at a type would change, for a key that has none. */
export function guessRejects(key: Key, type: ValueType, context: Context): readonly Reject[] {
  if (key.type !== undefined || !settingOf(context, 'parse-numbers')) return [];
  if (type === 'number')
    return [{ pattern: String.raw`^-?(\d{16}|.*e\+)`, reason: 'it is so large that it would arrive as text' }];
  const numeric = key.choices?.filter(
    (choice): choice is string => typeof choice === 'string' && `${+choice}` === choice,
  );
  const reason = 'the program would read it as a number, and then not find it among its choices';
  return numeric?.length ? [...RENUMBERED, { equals: numeric, reason }] : RENUMBERED;
}

/** What a default that the catalog does not show would override. */
export function defaultRejects(key: Key, multiple: boolean): Reject[] {
  const hasDefault = key.isDefaultVeiled || [key.default ?? []].flat().length > 0;
  return multiple && hasDefault ? [{ equals: [[]], reason: 'an empty list would leave the default in force' }] : [];
}
