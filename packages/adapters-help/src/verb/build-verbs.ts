import type { Gap, Parameter, Screen, Verb } from '@verbport/schema-core';
import type { ManualShelf } from '../manual/manual-shelf.js';
import type { OptionEntry } from '../page/page.js';
import { firstSentence } from '../page/summary.js';
import { commandsByPath, type HelpCommand } from '../probe/command.js';
import { holdsOnlyOptions } from '../usage/forms.js';
import { aliasFinder, childNameFinder } from './aliases.js';
import { borrowedOptionFinder } from './borrowed-options.js';
import { allowingPlainDashes, withDashedValues } from './dashes.js';
import { shorten } from './description.js';
import type { HelpDraft } from './draft.js';
import { optionDrafts } from './inherited.js';
import { lineHabitsOf, withBareLetters } from './line-habits.js';
import { withLinks } from './links.js';
import { operandDrafts } from './operand-drafts.js';
import { optionsOf } from './options.js';
import { ownForms } from './own-forms.js';
import { nameDrafts } from './parameter-names.js';
import { templateOf } from './template.js';
import { defaultChildOf, defaultVerb, twinFinder } from './twins.js';
import { versionVerb } from './version-verb.js';

/** A verb for each command, except groups that do not run by themselves. */
export function buildVerbs(
  commands: readonly HelpCommand[],
  gaps: readonly Gap[],
  shelf: ManualShelf,
  screen: Screen,
): Verb[] {
  const aliasesOf = aliasFinder(commands);
  const byPath = commandsByPath(commands);
  const borrowedBy = borrowedOptionFinder(commands, shelf);
  const namesBelow = childNameFinder([
    ...commands.map((command) => ({ ...command, aliases: aliasesOf(command) })),
    ...gaps,
  ]);
  const namesNoOperand = commands.every(
    ({ children, forms }) => children.length > 0 || forms.flat().every(holdsOnlyOptions),
  );
  const runnable = commands.flatMap((command) => {
    const defaultChild = defaultChildOf(command, byPath);
    const drafts = draftsOf(command, namesBelow(command), borrowedBy(command), defaultChild, namesNoOperand);
    return drafts ? { command, drafts } : [];
  });
  const twinOf = twinFinder(runnable.map(({ command }) => command));
  const verbs = runnable.map(({ command, drafts }): Verb => {
    const [aliases, original] = [aliasesOf(command), twinOf(command)];
    return {
      path: command.path,
      ...(aliases.length > 0 && { aliases }),
      ...(original && { twinOf: original }),
      summary: screen.text(summaryOf(command) || shorten(command.page.usage[0] ?? '')),
      ...lineHabitsOf(command, drafts),
      parameters: drafts.map((draft) => parameterOf(draft, screen)),
      argv: templateOf(command, drafts),
    };
  });
  const [root, other] = commands;
  const isOnlyGroup = root && other && verbs.length > 0 && runnable[0]?.command !== root;
  if (!isOnlyGroup) return verbs;
  return [...(defaultVerb(root, verbs) ?? versionVerb(root.page, borrowedBy(other))), ...verbs];
}

function draftsOf(
  command: HelpCommand,
  childNames: readonly string[],
  borrowed: readonly OptionEntry[],
  defaultChild: HelpCommand | undefined,
  namesNoOperand: boolean,
): readonly HelpDraft[] | undefined {
  const forms = ownForms(command);
  if (forms.length === 0) return undefined;
  const isGroup = command.children.length > 0;
  const options = withBareLetters(optionsOf(isGroup ? { ...command, forms } : command, borrowed), command);
  const own = operandDrafts(command, options, childNames, namesNoOperand);
  const lent = own.length === 0 && defaultChild ? operandDrafts(defaultChild, options, childNames) : [];
  const operands = [...own, ...lent.map((draft) => ({ ...draft, isAdded: true }))];
  // The root of a program with commands is a verb only if it has something of its own to do.
  const hasOwnOptions = command.page.options.length > 0 && options.some(({ isGlobal }) => !isGlobal);
  if (isGroup && !command.parent && own.length === 0 && !hasOwnOptions) return undefined;
  const named = nameDrafts([...operands, ...optionDrafts(command, options)]);
  const linked = withLinks(named, options, command.page.moreOptions);
  return allowingPlainDashes(withDashedValues(linked, command.page.text), command.family);
}

function summaryOf({ entry, page, parent, path }: HelpCommand): string {
  const listed = entry?.summary ?? '';
  const own = listed === '' || listed.endsWith('...') ? page.description || listed : listed;
  if (own !== '' || !parent?.parent) return shorten(own.length > 120 ? firstSentence(own) : own);
  const above = summaryOf(parent);
  return above && `${above.replace(/\.$/, '')}: ${path.at(-1)}`;
}

function parameterOf(draft: HelpDraft, screen: Screen): Parameter {
  const {
    slot,
    depth,
    isAfterSeparator,
    mayTakeNext,
    endsOptions,
    isAdded,
    addedFlags,
    default: stated,
    help,
    ...parameter
  } = draft;
  const shown = screen.defaultOf(parameter, stated);
  return { ...parameter, ...(shown !== undefined && { default: shown }), ...(help && { help: screen.text(help) }) };
}
