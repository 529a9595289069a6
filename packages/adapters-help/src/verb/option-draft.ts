import type { Json, Parameter, Reject } from '@verbport/schema-core';
import type { Family } from '../family/family.js';
import type { Command } from '../probe/command.js';
import { requiredFlagsIn } from '../usage/usage-options.js';
import { choicesIn, readDescription } from './description.js';
import { type Draft, rejecting } from './draft.js';
import type { Option } from './options.js';
import { shapeOf, type ValueShape } from './value-shape.js';

const SECRET = /(password|passphrase|secret|token|api-?key|bearer)$/i;
const DASH_VALUE: Reject = {
  pattern: '^-[\\s\\S]',
  reason: 'it starts with a dash, so the program could read it as an option',
};
const EMPTY_VALUE: Reject = { equals: [''], reason: 'an empty value would leave the flag standing alone' };

/** Turns an option of a command into a parameter, written as that command's parser reads it. */
export function optionDraft(option: Option, command: Command): Draft {
  const { family, forms } = command;
  const facts = readDescription(option.description);
  const { slot, default: shown = facts.default, multiple, takes, ...shape } = shapeOf(option, facts, command);
  const { flag } = option;
  const hasValue = shape.type !== 'boolean' && takes !== 'none';
  const secret = hasValue && SECRET.test(flag ?? '');
  const value = secret || multiple ? undefined : defaultOf(shown, shape.type);
  const isOnByDefault = !hasValue && (value === true || /\(default\)/.test(option.description));
  const offFlag = option.offFlag ?? (family.readsFalse && isOnByDefault ? `${flag}=false` : undefined);
  const choices = shape.type === 'string' ? (choicesIn(option.placeholders[0] ?? '') ?? facts.choices) : undefined;
  const flagAliases = option.flags.filter((other) => other !== flag);
  const isInEveryForm =
    forms.length > 0 && forms.every((form) => requiredFlagsIn(form).some((shown) => option.flags.includes(shown)));
  const help = helpOf(option, facts.help, hasValue && !choices);
  const draft: Draft = {
    name: flag ?? offFlag?.replace('--no-', '--') ?? '',
    ...shape,
    kind: 'option',
    ...(flag && { flag }),
    ...(offFlag && { offFlag }),
    ...(flagAliases.length > 0 && { flagAliases }),
    ...(takes && takes !== 'value' && shape.type !== 'boolean' && { takes }),
    ...((facts.isRequired || (family.writesUsage && isInEveryForm)) && { required: true }),
    ...(multiple && { multiple }),
    ...(choices && { choices }),
    ...(value !== undefined && flag && { default: value }),
    ...(help && { help }),
    ...(secret && { secret }),
    ...(option.isGlobal && (command.parent || command.children.length > 0) && { inherited: true }),
    mayTakeNext: mayTakeNext(option, { ...shape, slot, takes }, family),
    slot: {},
  };
  return hasValue ? withEncoding(draft, option, family, slot) : draft;
}

function mayTakeNext({ join }: Option, { takes, slot, maxItems }: ValueShape, family: Family): boolean {
  if (slot?.list === 'spread') return maxItems === undefined;
  return takes === 'optional' && join === ' ' && !family.attachesOptionalValues;
}

function withEncoding(draft: Draft, option: Option, family: Family, slot: ValueShape['slot']): Draft {
  const isShort = draft.flag?.length === 2;
  const rejects = family.valueRejects ?? [];
  const encode = (encoding: Draft['slot'], ...more: Reject[]): Draft =>
    rejecting({ ...draft, slot: { ...slot, ...encoding } }, [...rejects, ...more]);
  if (slot?.list === 'spread') return encode({ join: ' ' }, DASH_VALUE);
  if (!isShort && family.readsEquals) return encode(draft.flag?.startsWith('--') ? {} : { join: '=' });
  if (isShort && option.join === '') return encode({ join: '' }, EMPTY_VALUE);
  if (option.join === '=' || (!isShort && option.join === '')) {
    return encode({ join: '=' }, ...(family.readsEquals ? [] : [EMPTY_VALUE, DASH_VALUE]));
  }
  if (isShort && option.isValueOptional && family.attachesOptionalValues) return encode({ join: '' }, EMPTY_VALUE);
  if (family.shortDashJoin === '=') return encode({ variants: [{ pattern: '^-', join: '=' }] });
  return family.shortDashJoin && !option.isValueOptional ? encode({}) : encode({ join: ' ' }, DASH_VALUE);
}

// A path or an address is likely to have come from this machine.
function defaultOf(shown: string | undefined, type: Parameter['type']): Json | undefined {
  if (shown === undefined || /^(|none|null|\[\]|map\[\])$|^[/~$]|^\w:\\|:\/\//i.test(shown)) return undefined;
  if (type === 'boolean') return /^true$/i.test(shown) || undefined;
  if (type === 'string') return shown;
  return /^-?\d+(\.\d+)?$/.test(shown) ? Number(shown) : undefined;
}

function helpOf({ flag, offFlag, placeholders }: Option, help: string, namesValue: boolean): string {
  if (flag === undefined) return `false sends ${offFlag}${help && `: ${help}`}`;
  const shown = placeholders.join(' ');
  // A placeholder is worth its tokens when the text refers to it, or when it shows a format.
  const isTelling =
    placeholders.length > 1 ||
    /^[^'"[].*[\w>][=:|@,/][<\w@]/.test(shown) ||
    help === '' ||
    (/^[A-Z<].+/.test(shown) && help.includes(shown));
  return namesValue && shown !== '' && shown !== '...' && isTelling ? `${shown}${help && `: ${help}`}` : help;
}
