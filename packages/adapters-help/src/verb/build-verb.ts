import { type ArgvPart, nameParameters, type Parameter, type Verb } from '@verbport/schema-core';
import type { Command } from '../probe/command.js';
import { holdsOnlyOptions } from '../usage/forms.js';
import { shorten } from './description.js';
import type { Draft } from './draft.js';
import { optionDrafts } from './inherited.js';
import { endsOptions, operandDrafts, ownForms } from './operand-drafts.js';
import { optionsOf } from './options.js';

/** The verb of a command, or nothing for a group that does not run by itself. */
export function verbOf(command: Command, aliases: readonly string[]): Verb | undefined {
  const forms = ownForms(command);
  if (forms.length === 0) return undefined;
  const options = optionsOf({ ...command, forms: command.children.length > 0 ? forms : command.forms });
  const drafts = nameParameters([...operandDrafts(command, options), ...optionDrafts(command, options)]);
  return {
    path: command.path,
    ...(aliases.length > 0 && { aliases }),
    summary: summaryOf(command),
    parameters: drafts.map(parameterOf),
    argv: templateOf(command, drafts),
  };
}

function summaryOf({ entry, page, parent, path }: Command): string {
  const listed = entry?.summary ?? '';
  const own = listed === '' || listed.endsWith('...') ? page.description || listed : listed;
  if (own !== '' || !parent) return shorten(own);
  const above = summaryOf(parent);
  return above && parent.parent ? `${above.replace(/\.$/, '')}: ${path.at(-1)}` : '';
}

function parameterOf({ slot, depth, isAfterSeparator, ...parameter }: Draft): Parameter {
  return parameter;
}

function templateOf(command: Command, drafts: readonly Draft[]): ArgvPart[] {
  const slots = (keep: (draft: Draft) => boolean | undefined): ArgvPart[] =>
    drafts.filter(keep).map(({ name, slot }) => ({ parameter: name, ...slot }));
  const path = command.path.flatMap((word, index) => [...slots(({ depth }) => depth === index), word]);
  const options = slots(
    ({ kind, depth }) => kind === 'option' && (depth === undefined || depth >= command.path.length),
  );
  const operands = slots(({ kind, isAfterSeparator }) => kind === 'positional' && !isAfterSeparator);
  const rest = slots(({ isAfterSeparator }) => isAfterSeparator);
  const tail = rest.length > 0 ? [{ separator: '--', always: true }, ...rest] : [];
  if (putsOptionsLast(command)) return [...path, ...operands, ...options, ...tail];
  const shield = rest.length === 0 && operands.length > 0 && endsOptions(command) ? [{ separator: '--' }] : [];
  return [...path, ...options, ...shield, ...operands, ...tail];
}

// Where the parser is unknown, the usage line is the only guide to the order.
function putsOptionsLast(command: Command): boolean {
  const { family, forms } = command;
  if (family.putsOptionsLast) return true;
  if (family.readsEquals || endsOptions(command)) return false;
  const [form = []] = forms;
  return form.findIndex(holdsOnlyOptions) > 0;
}
