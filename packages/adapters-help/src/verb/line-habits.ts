import type { Verb } from '@verbport/schema-core';
import { UNKNOWN } from '../family/recognise.js';
import type { HelpCommand } from '../probe/command.js';
import { isOptionsMark, wordsIn } from '../usage/grammar.js';
import type { HelpDraft } from './draft.js';
import type { Option } from './options.js';

// `tar {A|c|d|r|t|u|x}[GnSk] [ARG...]` in a manual, or `tar {c|x}[options]`.
const BARE_LETTERS = /^ +\S+ \{\w(?:\|\w){2,}\}\[/m;
const ARGUMENT_FILE = /^ *@[<[]?\w*(?:file|path|argument)/im;
const OPERATORS = /^ *(\w+ )?Operators\b.*:$/m;
const MODES = /^ *Main operation mode:$/m;

/** How a command's parser reads a whole line. */
export function lineHabitsOf(
  command: HelpCommand,
  drafts: readonly HelpDraft[],
): Pick<Verb, 'ordered' | 'operandsEndOptions' | 'mayRepeat' | 'readsFalse' | 'shortValues' | 'argumentFilePrefix'> {
  const { name, readsFalse, shortValues, stopsAtOperand } = command.family;
  // Python's parser does not show whether it was told to read them.
  const readsArgumentFiles = name === 'argparse' || ARGUMENT_FILE.test(command.page.text);
  const operandsEndOptions = stopsAtOperand || drafts.some(({ endsOptions }) => endsOptions);
  return {
    mayRepeat: true,
    ...(isOrdered(command) && { ordered: true }),
    ...(operandsEndOptions && { operandsEndOptions }),
    ...(readsFalse && { readsFalse }),
    ...(shortValues && { shortValues }),
    ...(readsArgumentFiles && { argumentFilePrefix: '@' }),
  };
}

/** Whether a command takes an expression, as `find` does, or applies its options in turn, as ImageMagick does. */
function isOrdered({ forms: [form = []], page, family, parent, children }: HelpCommand): boolean {
  if (family !== UNKNOWN || children.length > 0) return false;
  const words = wordsIn(form);
  const isInterleaved = !parent && words.filter(isOptionsMark).length > 2;
  const hasOperators = OPERATORS.test(page.text || (page.manual ?? ''));
  return isInterleaved || hasOperators || (words.at(-1)?.text === 'expression' && words.length > 1);
}

/** Lets the short flags go with no dash in the first word, for a program that reads `xzf` as `-x -z -f`. */
export function withBareLetters(options: readonly Option[], { page, parent }: HelpCommand): readonly Option[] {
  if (parent || !(BARE_LETTERS.test(page.manual ?? '') || MODES.test(page.text))) return options;
  return options.map((option) => {
    const { flags, addedFlags = [] } = option;
    const letters = [...flags, ...addedFlags].flatMap((flag) => /^-([A-Za-z])$/.exec(flag)?.[1] ?? []);
    return { ...option, addedFlags: [...addedFlags, ...letters] };
  });
}
