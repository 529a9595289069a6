import { type Reject, snakeCase } from '@verbport/schema-core';
import type { Family } from '../family/family.js';
import { UNKNOWN } from '../family/recognise.js';
import { chaptersOf } from '../manual/manual-entries.js';
import { takeUsage } from '../page/usage-block.js';
import type { HelpCommand } from '../probe/command.js';
import { formsOf } from '../usage/forms.js';
import { operandsOf, type UsageOperand } from '../usage/operands.js';
import { DASHED_OPERAND } from './dashes.js';
import { choicesIn, readDescription, shorten } from './description.js';
import { type HelpDraft, rejecting } from './draft.js';
import { operandCounts } from './examples.js';
import { type HandedOn, handedOnBy } from './handed-command.js';
import { arityIn, type Option } from './options.js';
import { dividesOperands, endsOptions, hasRemainder, ownForms } from './own-forms.js';
import { typeNamed } from './value-shape.js';

const UNNAMED: UsageOperand = {
  name: 'args',
  spellings: [],
  isRequired: false,
  repeats: true,
  isAfterSeparator: false,
};
const TYPE_COLUMN = /^(?:(TEXT|INTEGER|FLOAT|PATH|<\w+>|\[?[A-Z_]+\]?(?:\.{3})?(?= \[))(?: |$))?(.*)/;

/**
 * A command's positionals. `childNames` are the words that would lead to one of its subcommands, and `namesNoOperand`
 * says that no usage line of the whole program shows a positional.
 */
export function operandDrafts(
  command: HelpCommand,
  options: readonly Option[],
  childNames: readonly string[],
  namesNoOperand = false,
): HelpDraft[] {
  const { family } = command;
  const operands = loosen(readOperands(command, options, namesNoOperand), command, options);
  const hasSeparator = operands.some(({ isAfterSeparator }) => isAfterSeparator);
  const isUnnamed = operands[0]?.spellings.length === 0;
  const handed = isUnnamed ? handedOnInManual(command, options) : handedOnBy(command, operands);
  // An unknown parser may still read options between its own operands and the command: `ssh host -p 22`.
  const stopsLate = handed?.endsOptions && handed.from > 0 && family === UNKNOWN && !operands[0]?.repeats;
  const subcommand: Reject = {
    equals: childNames,
    at: 'first',
    reason: 'the program would run the subcommand of that name',
  };
  return operands.map((operand, index) => {
    const isHanded = handed !== undefined && index >= handed.from;
    // A list just before the command takes its words in a typed line: `env A=1 ls`.
    const runsCommand = handed?.runsCommand && (isHanded || (operand.repeats && index === handed.from - 1));
    const isShielded = hasSeparator ? operand.isAfterSeparator : endsOptions(command);
    const precedesRequired = operands.slice(index + 1).some(({ isRequired }) => isRequired);
    const draft: HelpDraft = {
      ...describe(operand, command, index === 0),
      kind: 'positional',
      ...(operand.isRequired && { required: true }),
      ...(operand.repeats && { multiple: true }),
      ...(runsCommand && { runsCommand }),
      ...(operand.isAdded && { isAdded: true }),
      endsOptions: handed?.endsOptions && !stopsLate,
      isAfterSeparator: operand.isAfterSeparator,
      slot: {
        ...(!operand.isRequired &&
          (precedesRequired || (hasSeparator && !dividesOperands(command))) && { skippable: true }),
        ...(stopsLate && index === handed.from && { endsOptions: true }),
      },
    };
    return rejecting(draft, [
      ...(isShielded ? (family.operandRejects ?? []) : dashRejects(index, handed)),
      ...(childNames.length > 0 ? [subcommand] : []),
    ]);
  });
}

// Where the help names no operand, all of them are one list, which is a command if the manual's first one is.
function handedOnInManual(command: HelpCommand, options: readonly Option[]): HandedOn | undefined {
  const handed = handedOnBy(command, operandsInManual(command, options) ?? []);
  return handed?.from === 0 ? handed : undefined;
}

// Once the handed command has begun, nothing is an option.
function dashRejects(index: number, handed: HandedOn | undefined): Reject[] {
  if (!handed?.endsOptions || index < handed.from) return [DASHED_OPERAND];
  return index === handed.from ? [{ ...DASHED_OPERAND, at: 'first' }] : [];
}

function readOperands(command: HelpCommand, options: readonly Option[], namesNoOperand: boolean): UsageOperand[] {
  const { page, family, forms, children } = command;
  if (page.usage.length + forms.length + children.length === 0) return [UNNAMED];
  const remainder = family.spreadsLists ? remainderOf(command, options) : undefined;
  const operands = remainder ?? operandsOf(ownForms(command), arityIn(options));
  if (operands.length + children.length === 0) return omittedOperands(command, options, namesNoOperand);
  return operands.map((operand) =>
    (operand === operands.at(-1) && isList(operand, family)) || (family.hasManuals && operand.name.endsWith('_range'))
      ? { ...operand, repeats: true }
      : operand,
  );
}

// The positionals of a command with no subcommands, whose usage lines show none.
function omittedOperands(command: HelpCommand, options: readonly Option[], namesNoOperand: boolean): UsageOperand[] {
  const { page, family, parent } = command;
  // A usage line as bare as `ps [options]` is no proof that there are none.
  const isBare = !parent && page.options.length === 0 && page.moreOptions.length > 0;
  if (isBare || (hasFreeUsage(command) && (namesNoOperand || examplesShowOperands(command, options)))) {
    return [{ ...UNNAMED, isAdded: true }];
  }
  const inManual = family === UNKNOWN ? operandsInManual(command, options) : undefined;
  return (inManual ?? []).map((one) => ({ ...one, isRequired: false, isAdded: true }));
}

// Cobra's usage line is free text. So is argparse's, where it lacks the `[-h]` that the parser would write.
function hasFreeUsage({ family, page }: HelpCommand): boolean {
  return family.completes === true || (family.spreadsLists === true && /^\S+ \[options\]$/i.test(page.usage.join()));
}

// A word after a flag that the page lacks is taken for that flag's value.
function examplesShowOperands(command: HelpCommand, options: readonly Option[]): boolean {
  const arity = arityIn(options);
  const counts = operandCounts(command, (flag) => (flag.includes('=') ? 0 : (arity(flag) ?? 1)));
  return counts.length > 0 && counts.filter((count) => count > 0).length * 2 > counts.length;
}

// Python shows a remainder as bare dots, and names it only in its list of positionals.
function remainderOf({ page, path }: HelpCommand, options: readonly Option[]): UsageOperand[] | undefined {
  const [line = ''] = page.usage;
  const name = page.operands.at(-1)?.term;
  if (!hasRemainder(page.usage) || name === undefined || line.includes(` ${name}`)) return undefined;
  const before = operandsOf(formsOf([line.slice(0, -' ...'.length)], path), arityIn(options));
  return [...before, { ...UNNAMED, name, spellings: [name] }];
}

// A last positional may be a list with no dots: `FILES`, or a command with its arguments.
function isList({ name, isRequired }: UsageOperand, family: Family): boolean {
  if (name === 'command') return !isRequired && !family.spreadsLists;
  return !family.writesUsage && /(?:^|_)[a-z]{2,}(?<![sui]|alia)s$/.test(name);
}

// People write `<file>...` even where an option such as --all can take the files' place.
function loosen(
  operands: readonly UsageOperand[],
  command: HelpCommand,
  options: readonly Option[],
): readonly UsageOperand[] {
  if (command.family.writesUsage) return operands;
  const required = operands.filter(({ isRequired }) => isRequired);
  const isLoneList = required.length === 1 && required[0]?.repeats && command.family.hasManuals;
  const inManual = operandsInManual(command, options)?.filter(({ isRequired }) => isRequired);
  const fewest = Math.min(...operandCounts(command, arityIn(options)), (inManual ?? required).length);
  const kept = required.slice(0, isLoneList || command.family.sharesOptions ? 0 : fewest);
  return operands.map((operand) => ({ ...operand, isRequired: kept.includes(operand) }));
}

function operandsInManual({ page, path }: HelpCommand, options: readonly Option[]): UsageOperand[] | undefined {
  const synopsis = chaptersOf(page.manual ?? '').find(([title]) => title === 'SYNOPSIS');
  const usage = synopsis ? takeUsage(synopsis).usage : [];
  return usage.length > 0 ? operandsOf(formsOf(usage, path), arityIn(options)) : undefined;
}

function describe(
  operand: UsageOperand,
  command: HelpCommand,
  isFirst: boolean,
): Pick<HelpDraft, 'name' | 'type' | 'choices' | 'help'> {
  const { name, spellings } = operand;
  const [spelling = ''] = spellings;
  const row = command.page.operands.find(
    ({ term }) => term === spelling || snakeCase(term.split(' ')[0] ?? '') === name,
  );
  const [, typeName = '', description = ''] = TYPE_COLUMN.exec(row?.description ?? '') ?? [];
  const facts = readDescription(description);
  const choices = (spellings.length === 1 ? choicesIn(spelling) : undefined) ?? facts.choices;
  const help = facts.help || shorten(usageHint(operand, command, isFirst));
  return { name, type: typeNamed(typeName), ...(choices && { choices }), ...(help && { help }) };
}

// Where nothing explains a positional, the way in which it is written has to.
function usageHint({ spellings }: UsageOperand, command: HelpCommand, isFirst: boolean): string {
  if (spellings.length === 0) return 'Any positional arguments; the help names none.';
  const lines = command.page.usage.filter((line) => command.path.every((word) => line.includes(word)));
  if (isFirst && ownForms(command).length > 1 && lines.length > 1) return `Forms: ${lines.join('; ')}`;
  return spellings.length === 1 && /^<?[\w -]+>?$|^\{/.test(spellings[0] ?? '') ? '' : spellings.join(' or ');
}
