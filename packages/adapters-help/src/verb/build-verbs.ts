import { type Gap, nameParameters, type Parameter, type Screen, type Verb } from '@verbport/schema-core';
import { firstSentence } from '../page/summary.js';
import type { Command } from '../probe/command.js';
import { aliasFinder, childNameFinder } from './aliases.js';
import { shorten } from './description.js';
import type { Draft } from './draft.js';
import { optionDrafts } from './inherited.js';
import { operandDrafts } from './operand-drafts.js';
import { optionsOf } from './options.js';
import { ownForms } from './own-forms.js';
import { templateOf } from './template.js';

/** A verb for each command, except groups that do not run by themselves. */
export function buildVerbs(commands: readonly Command[], gaps: readonly Gap[], screen: Screen): Verb[] {
  const aliasesOf = aliasFinder(commands);
  const namesBelow = childNameFinder([
    ...commands.map((command) => ({ ...command, aliases: aliasesOf(command) })),
    ...gaps,
  ]);
  return commands.flatMap((command) => {
    const drafts = draftsOf(command, namesBelow(command));
    if (!drafts) return [];
    const aliases = aliasesOf(command);
    return {
      path: command.path,
      ...(aliases.length > 0 && { aliases }),
      summary: screen.text(summaryOf(command) || shorten(command.page.usage[0] ?? '')),
      parameters: drafts.map((draft) => parameterOf(draft, screen)),
      argv: templateOf(command, drafts),
    };
  });
}

function draftsOf(command: Command, childNames: readonly string[]): Draft[] | undefined {
  const forms = ownForms(command);
  if (forms.length === 0) return undefined;
  const isGroup = command.children.length > 0;
  const options = optionsOf(isGroup ? { ...command, forms } : command);
  const operands = operandDrafts(command, options, childNames);
  // The root of a program with commands is a verb only if it has something of its own to do.
  const hasOwnOptions = command.page.options.length > 0 && options.some(({ isGlobal }) => !isGlobal);
  if (isGroup && !command.parent && operands.length === 0 && !hasOwnOptions) return undefined;
  return nameParameters([...operands, ...optionDrafts(command, options)]);
}

function summaryOf({ entry, page, parent, path }: Command): string {
  const listed = entry?.summary ?? '';
  const own = listed === '' || listed.endsWith('...') ? page.description || listed : listed;
  if (own !== '' || !parent?.parent) return shorten(own.length > 120 ? firstSentence(own) : own);
  const above = summaryOf(parent);
  return above && `${above.replace(/\.$/, '')}: ${path.at(-1)}`;
}

function parameterOf(draft: Draft, screen: Screen): Parameter {
  const { slot, depth, isAfterSeparator, mayTakeNext, default: stated, help, ...parameter } = draft;
  const shown = screen.defaultOf(parameter, stated);
  return { ...parameter, ...(shown !== undefined && { default: shown }), ...(help && { help: screen.text(help) }) };
}
