import { type Reject, snakeCase } from '@verbport/schema-core';
import type { Command } from '../probe/command.js';
import { branchesOf, holdsOnlyOptions } from '../usage/forms.js';
import { type Element, type Form, isWord, wordsIn } from '../usage/grammar.js';
import { type Operand, operandsOf } from '../usage/operands.js';
import { choicesIn, readDescription, shorten } from './description.js';
import { type Draft, LEADING_DASH, rejecting } from './draft.js';
import { arityIn, type Option } from './options.js';
import { typeNamed } from './value-shape.js';

const COMMAND_MARK = /^<?(sub-?)?(command|cmd|action|verb|topic)s?>?$|^\{.*\}$/i;
const UNNAMED: Operand = { name: 'args', spellings: [], isRequired: false, repeats: true, isAfterSeparator: false };

/** The forms in which a command runs by itself. A group that only leads to subcommands has none. */
export function ownForms(command: Command): readonly Form[] {
  if (command.children.length === 0) return command.forms.length > 0 ? command.forms : [[]];
  return command.forms.flatMap((form) => {
    const at = form.findIndex((element, index) => leadsToChild(element, form[index - 1], command));
    if (at < 0) return [form];
    const element = form[at];
    // Cobra writes `[command]` whether or not the group runs, and a line of its own if it does.
    const isOptional = element && !isWord(element) && element.isOptional && !command.family.showsGoTypes;
    return isOptional ? [form.slice(0, at)] : [];
  });
}

/** Whether a command's usage lines put its options before its subcommand. */
export function optionsPrecedeChild(command: Command): boolean {
  return command.forms.some((form) => {
    const at = form.findIndex((element, index) => leadsToChild(element, form[index - 1], command));
    return form.slice(0, Math.max(at, 0)).some(holdsOnlyOptions);
  });
}

/** Whether `--` is known to end a command's options. */
export function endsOptions({ family, page }: Command): boolean {
  // Python hands a `--` on to a remainder, which its usage shows as bare dots.
  if (family.spreadsLists && page.usage.some((line) => line.endsWith(' ...'))) return false;
  return family.endsOptions === true || /^ +-- {2,}(terminates?|ends?|stop|treat)/im.test(page.text);
}

/** A command's positionals. */
export function operandDrafts(command: Command, options: readonly Option[]): Draft[] {
  const { page, family, children } = command;
  const forms = ownForms(command);
  const isSilent = page.usage.length === 0 && command.forms.length === 0 && children.length === 0;
  const operands = isSilent ? [UNNAMED] : operandsOf(forms, arityIn(options));
  const hasSeparator = operands.some(({ isAfterSeparator }) => isAfterSeparator);
  const names = children.flatMap(({ name, aliases }) => [name, ...aliases]);
  const subcommand: Reject = {
    equals: names,
    at: 'first',
    reason: 'the program would run the subcommand of that name',
  };
  return operands.map((operand, index) => {
    const isShielded = hasSeparator ? operand.isAfterSeparator : endsOptions(command);
    // People write `<file>...` even where an option such as --all can take the files' place.
    const isLoose = !family.writesUsage && operand.repeats && operands.length === 1;
    const precedesRequired = operands.slice(index + 1).some(({ isRequired }) => isRequired);
    const draft: Draft = {
      ...describe(operand, command, index === 0 && forms.length > 1),
      kind: 'positional',
      ...(operand.isRequired && !isLoose && { required: true }),
      ...(operand.repeats && { multiple: true }),
      isAfterSeparator: operand.isAfterSeparator,
      slot: !operand.isRequired && precedesRequired ? { skippable: true } : {},
    };
    return rejecting(draft, [
      ...(isShielded ? [] : [LEADING_DASH]),
      ...(hasSeparator && !isShielded ? [] : (family.operandRejects ?? [])),
      ...(names.length > 0 ? [subcommand] : []),
    ]);
  });
}

function describe(
  operand: Operand,
  command: Command,
  showsUsage: boolean,
): Pick<Draft, 'name' | 'type' | 'choices' | 'help'> {
  const [spelling = ''] = operand.spellings;
  const row = command.page.operands.find(
    ({ term }) => term === spelling || snakeCase(term.split(' ')[0] ?? '') === operand.name,
  );
  const [, typeName = '', description = ''] =
    /^(?:(TEXT|INTEGER|FLOAT|PATH|<\w+>|\[?[A-Z_]+\]?(?= \[))(?: |$))?(.*)/.exec(row?.description ?? '') ?? [];
  const facts = readDescription(description);
  const choices = (operand.spellings.length === 1 ? choicesIn(spelling) : undefined) ?? facts.choices;
  const isPlain = operand.spellings.length === 1 && /^<?[\w -]+>?$|^\{/.test(spelling);
  const lines = command.page.usage.filter((line) => command.path.every((word) => line.includes(word)));
  const usage =
    showsUsage && lines.length > 1 ? `Forms: ${lines.join('; ')}` : isPlain ? '' : operand.spellings.join(' or ');
  const help = facts.help || (operand === UNNAMED ? 'Any positional arguments; the help names none.' : shorten(usage));
  return { name: operand.name, type: typeNamed(typeName), ...(choices && { choices }), ...(help && { help }) };
}

function leadsToChild(element: Element, before: Element | undefined, { children, family }: Command): boolean {
  if (holdsOnlyOptions(element) || (isWord(before) && /^-[^=]+$/.test(before.text) && before.text !== '--'))
    return false;
  if (family.spreadsLists && isWord(element) && element.repeats) return true;
  const literals = [...branchesOf([[element]], () => true).keys()];
  const [first] = wordsIn([element]);
  return COMMAND_MARK.test(first?.text ?? '') || literals.some((word) => children.some(({ name }) => name === word));
}
