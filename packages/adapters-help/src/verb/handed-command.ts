import { UNKNOWN } from '../family/recognise.js';
import type { HelpCommand } from '../probe/command.js';
import { holdsOnlyOptions } from '../usage/forms.js';
import { isOptionsMark, isWord, wordsIn } from '../usage/grammar.js';
import type { UsageOperand } from '../usage/operands.js';
import { hasRemainder } from './own-forms.js';

/** The operands at the end of a line that are meant for something else: `COMMAND [ARG...]`, `script [arguments]`. */
export interface HandedOn {
  /** The place of the first of them. */
  readonly from: number;
  /** They start another program. */
  readonly runsCommand: boolean;
  /** The parser stops at them, so that their flags are not its own. */
  readonly endsOptions: boolean;
}

const COMMAND = /^(command|cmd|prog|program|utility|prog_and_args)$/;
const SCRIPT = /^(script\w*|programfile|file|mainclass)$/;
const ARGUMENTS = /(^|_)(args?|arguments?)(_?\d)?$/;
const WHOLE_COMMAND = /^(the )?command and (its )?(arguments|args|options)\b/i;
const RUNS_IT = /\bwill (run|execute) (this|the) command\b/;
const RUNS = /\b(runs?|execut\w+|evaluates?|invokes?)\b/i;

/** What a command hands on, going by the names of its operands. */
export function handedOnBy(command: HelpCommand, operands: readonly UsageOperand[]): HandedOn | undefined {
  const { page, family, entry, parent, children } = command;
  if (children.length > 0) return undefined;
  if (takesWholeCommand(command, operands)) return { from: 0, runsCommand: true, endsOptions: true };
  const from = operands.findIndex(({ name, spellings }) =>
    [name, ...spellings.flatMap((text) => text.split('|'))].some((word) => COMMAND.test(word)),
  );
  const operand = operands[from];
  if (!operand) {
    return startsScript(command, operands) ? { from: 0, runsCommand: false, endsOptions: true } : undefined;
  }
  const later = operands.slice(from + 1);
  if (
    !later.every(({ name, isAfterSeparator }) => ARGUMENTS.test(name) && isAfterSeparator === operand.isAfterSeparator)
  )
    return undefined;
  const summary = `${entry?.name ?? ''} ${entry?.summary ?? ''} ${page.description}`;
  const isNamedTask = /\b(script|task|help)s?\b/i.test(summary);
  const isOthers = operand.isAfterSeparator || /^(prog|utility)/.test(operand.name) || (from > 0 && later.length > 0);
  const runsCommand =
    isOthers || ((RUNS.test(summary) || (!parent && RUNS_IT.test(page.manual ?? ''))) && !isNamedTask);
  // A program whose own subcommands were not found looks the same, but it needs one.
  const hasRest = later.length > 0 || (runsCommand && from === 0) || (!parent && endsInOptions(command));
  const stops = hasRest && (runsCommand || parent !== undefined || !operand.isRequired);
  const readsOnwards = operand.isAfterSeparator || family.writesUsage || family.putsOptionsLast;
  return { from, runsCommand, endsOptions: stops && !readsOnwards };
}

/** Whether a usage line shows a flag's value as a script, with its arguments behind it: `-jar <file> [args...]`. */
export function namesScript(flags: readonly string[], { forms, family, parent }: HelpCommand): boolean {
  if (parent || family !== UNKNOWN) return false;
  return forms.some((form) => {
    const [flag, value, rest] = form.slice(-3);
    const isFollowed = rest !== undefined && /^(args?|arguments)$/.test(wordsIn([rest])[0]?.text ?? '');
    return isWord(flag) && flags.includes(flag.text) && isWord(value) && /file|module/.test(value.text) && isFollowed;
  });
}

// Its only operand is said to be a command with its arguments, or is clap's mark for a subcommand that it does not list.
function takesWholeCommand({ family, page, entry }: HelpCommand, [only, other]: readonly UsageOperand[]): boolean {
  if (!only || other || !RUNS.test(entry?.summary ?? '')) return false;
  const [row] = page.operands;
  return row ? WHOLE_COMMAND.test(row.description) : family.hasExternalCommands === true && only.name === 'command';
}

// `script [arguments]`, `script...`, or `run package [arguments]`.
function startsScript({ family, parent, path, page }: HelpCommand, [first, ...rest]: readonly UsageOperand[]): boolean {
  // In Python's `run app ...` the dots take all that follows the first operand.
  if (path.at(-1) === 'run' && first && rest.length === 0 && (family.spreadsLists || family === UNKNOWN))
    return hasRemainder(page.usage);
  if (!first || family !== UNKNOWN || !rest.every(({ name }) => ARGUMENTS.test(name))) return false;
  if (parent) return path.at(-1) === 'run' && rest.length > 0;
  return rest.length > 0 ? SCRIPT.test(first.name) : first.repeats && first.name.startsWith('script');
}

// `[command [flags]]`
function endsInOptions({ forms: [form = []] }: HelpCommand): boolean {
  const last = form.at(-1);
  const word = wordsIn(form).at(-1);
  return last !== undefined && word !== undefined && !holdsOnlyOptions(last) && isOptionsMark(word);
}
