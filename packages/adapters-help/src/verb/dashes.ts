import type { Reject } from '@verbport/schema-core';
import type { Family } from '../family/family.js';
import { UNKNOWN } from '../family/recognise.js';
import { DASH_NUMBER } from './dash-number.js';
import type { HelpDraft } from './draft.js';

const REASON = 'it starts with a dash, so the program could read it as an option';

/** For a value that stands apart from its flag. */
export const DASHED_VALUE: Reject = { pattern: '^-', reason: REASON };

/** For a positional that nothing shields from being read as an option. */
export const DASHED_OPERAND: Reject = { pattern: '^-', reason: `${REASON} (write a file as ./-name)` };

const SIGNAL_NAME = '(SIG)?(HUP|INT|QUIT|ABRT|KILL|USR[12]|SEGV|PIPE|ALRM|TERM|CHLD|CONT|STOP|TSTP|WINCH)';
// `Each MODE is of the form '[ugoa]*([-+=]([rwxXst]*|…`, and in a usage line `[-+=aAcC]`.
const SIGNED_LETTERS = /\[-\+=(?:\]\(?\[)?([A-Za-z]+)\]/;
// `[-]echo`
const NEGATABLE_SETTING = /^[ *]+\[-\](\w+) {2}/gm;

/** Marks the values that are typed with a dash before them: a signal's name, and what a mode or setting takes away. */
export function withDashedValues(drafts: readonly HelpDraft[], text: string): HelpDraft[] {
  const letters = SIGNED_LETTERS.exec(text)?.[1];
  const settings = [...text.matchAll(NEGATABLE_SETTING)].map(([, name]) => name).join('|');
  const takenAway = letters ? `[${letters}]+` : settings;
  const operands = drafts.filter(({ kind }) => kind === 'positional');
  const mode = takenAway && (operands.find(({ name }) => name === 'mode') ?? operands[0]);
  return drafts.map((draft) => {
    const flags = [draft.flag, ...(draft.flagAliases ?? [])];
    const isSignal = flags.includes('--signal') && flags.includes(DASH_NUMBER);
    const dashed = isSignal ? SIGNAL_NAME : draft === mode ? takenAway : undefined;
    return dashed ? { ...draft, slot: { ...draft.slot, dashed } } : draft;
  });
}

/** Lets a lone dash, and a negative number that spells none of the verb's flags, past these two rejects. */
export function allowingPlainDashes(drafts: readonly HelpDraft[], family: Family): readonly HelpDraft[] {
  // The parsers that let a switch swallow a token take both for flags too.
  if (family.putsOptionsLast || family.rejectsPlainDashes) return drafts;
  const flags = drafts.flatMap(({ flag = '', flagAliases = [] }) => [flag, ...flagAliases]);
  const digits = [...'123456789'].filter((digit) => !flags.includes(`-${digit}`) && !flags.includes(DASH_NUMBER));
  const fraction = digits.length > 0 && !flags.includes('-0') ? String.raw`|0\.\d+$` : '';
  // To an unknown parser, a lone dash in an operand's place may be an option, as it is to `su`.
  const loneDash = family === UNKNOWN ? '' : '$|';
  // A unit may follow an option's value, as in `-size -10M`. In an operand, it could be more flags.
  const patterns = new Map([
    [DASHED_VALUE.reason, String.raw`^-(?!$|[${digits.join('')}][\d.]*[A-Za-z]?$${fraction})`],
    [DASHED_OPERAND.reason, String.raw`^-(?!${loneDash}[${digits.join('')}]\d*(\.\d+)?$${fraction})`],
  ]);
  return drafts.map((draft) => {
    const rejects = draft.rejects?.map((reject) =>
      patterns.has(reject.reason) ? { ...reject, pattern: patterns.get(reject.reason) } : reject,
    );
    return rejects ? { ...draft, rejects } : draft;
  });
}
