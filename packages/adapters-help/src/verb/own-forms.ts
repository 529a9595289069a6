import { placeOfChild } from '../probe/children.js';
import type { HelpCommand } from '../probe/command.js';
import { holdsOnlyOptions } from '../usage/forms.js';
import { type Form, isWord, wordsIn } from '../usage/grammar.js';
import { requiredFlagsIn } from '../usage/usage-options.js';

const SEPARATOR_ROW =
  /^ +--(?: {2,}| : |\n +)(?:a -- )?(terminates?|ends?|stop|treat|only|signals?|marks?|indicates?|delimit)/im;

/** The forms in which a command runs by itself. A group that only leads to subcommands has none. */
export function ownForms(command: HelpCommand): readonly Form[] {
  if (command.children.length === 0) return command.forms.length > 0 ? command.forms : [[]];
  const forms = command.forms.flatMap((form, index) => {
    const at = placeOfChild(form, command);
    if (at < 0) return [form];
    const element = form[at];
    // Cobra writes `[command]` whether or not the group runs, and a line of its own before that if it does.
    const isAlwaysWritten = command.family.showsGoTypes && (index > 0 || command.forms.length === 1);
    const isOptional = element && !isWord(element) && element.isOptional && !isAlwaysWritten;
    return isOptional ? [form.slice(0, at)] : [];
  });
  const plain = forms.filter((form) => requiredFlagsIn(form).length === 0);
  return plain.length > 0 ? plain : forms;
}

/** Whether a command's usage lines put its options before its subcommand. */
export function optionsPrecedeChild(command: HelpCommand): boolean {
  return command.forms.some((form) => form.slice(0, Math.max(placeOfChild(form, command), 0)).some(holdsOnlyOptions));
}

/** Whether `--` is known to end a command's options. */
export function endsOptions({ family, page }: HelpCommand): boolean {
  if (hasRemainder(family.spreadsLists ? page.usage : [])) return false;
  return family.endsOptions === true || SEPARATOR_ROW.test(`${page.text}\n${page.manual ?? ''}`);
}

/** Whether Python's usage ends in bare dots. They take all that is left, a `--` too. */
export function hasRemainder(usage: readonly string[]): boolean {
  return usage.some((line) => line.endsWith(' ...'));
}

/** Whether `--` parts two kinds of operand. It does not if only a form with a flag of its own shows it. */
export function dividesOperands({ forms }: HelpCommand): boolean {
  const plain = forms.filter((form) => requiredFlagsIn(form).length === 0);
  return plain.length === 0 || plain.some((form) => wordsIn(form).some(({ text }) => text === '--'));
}
