import { nameParameters, type Parameter, type Verb } from '@verbport/schema-core';
import type { Command } from '../probe/command.js';
import { aliasFinder } from './aliases.js';
import { shorten } from './description.js';
import type { Draft } from './draft.js';
import { optionDrafts } from './inherited.js';
import { operandDrafts } from './operand-drafts.js';
import { optionsOf } from './options.js';
import { ownForms } from './own-forms.js';
import { templateOf } from './template.js';

/** A verb for each command, except groups that do not run by themselves. */
export function buildVerbs(commands: readonly Command[]): Verb[] {
  const aliasesOf = aliasFinder(commands);
  return commands.flatMap((command) => {
    const forms = ownForms(command);
    if (forms.length === 0) return [];
    const { path, children } = command;
    const options = optionsOf(children.length > 0 ? { ...command, forms } : command);
    // Some parsers show a command's aliases only in its own help.
    const childNames = new Set([
      ...children.flatMap(({ name, aliases }) => [name, ...aliases, 'help']),
      ...commands.filter(({ parent }) => parent === command).flatMap(aliasesOf),
    ]);
    const drafts = nameParameters([
      ...operandDrafts(command, options, [...childNames]),
      ...optionDrafts(command, options),
    ]);
    if (
      path.length === 0 &&
      children.length > 0 &&
      drafts.every(({ inherited, flag }) => inherited || flag === '--version')
    )
      return [];
    const aliases = aliasesOf(command);
    const summary = summaryOf(command) || shorten(command.page.usage[0] ?? '');
    return {
      path,
      ...(aliases.length > 0 && { aliases }),
      summary,
      parameters: drafts.map(parameterOf),
      argv: templateOf(command, drafts),
    };
  });
}

function summaryOf({ entry, page, parent, path }: Command): string {
  const listed = entry?.summary ?? '';
  const own = listed === '' || listed.endsWith('...') ? page.description || listed : listed;
  if (own !== '' || !parent?.parent) return shorten(own);
  const above = summaryOf(parent);
  return above && `${above.replace(/\.$/, '')}: ${path.at(-1)}`;
}

function parameterOf({ slot, depth, isAfterSeparator, mayTakeNext, ...parameter }: Draft): Parameter {
  return parameter;
}
