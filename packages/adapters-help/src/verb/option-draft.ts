import { isSecret, type Json, type Parameter } from '@verbport/schema-core';
import type { Family } from '../family/family.js';
import type { HelpCommand } from '../probe/command.js';
import type { Form } from '../usage/grammar.js';
import { requiredFlagsIn } from '../usage/usage-options.js';
import { choicesIn, type Facts, readDescription } from './description.js';
import { type HelpDraft, rejecting } from './draft.js';
import { encodingOf } from './encoding.js';
import { namesScript } from './handed-command.js';
import type { Option } from './options.js';
import { remembering } from './remembering.js';
import { shapeOf, type ValueShape } from './value-shape.js';

// The first such rule that matches a file decides, or the last.
const FILTER_RULE = /^--(include|exclude|filter)(-from)?$/;
const ENDS_OPTIONS = /\bterminates\s+(the\s+)?option\s+list\b/;

const factsOf = remembering(({ description }: Option) => readDescription(description));

/** Turns an option of a command into a parameter, written as that command's parser reads it. */
export function optionDraft(option: Option, command: HelpCommand): HelpDraft {
  const facts = factsOf(option);
  const shape = shapeOf(option, facts, command);
  const { flag, offFlag } = option;
  const flagAliases = option.flags.filter((other) => other !== flag);
  const draft: HelpDraft = {
    name: option.name,
    type: shape.type,
    kind: 'option',
    ...(flag && { flag }),
    ...(offFlag && { offFlag }),
    ...(offFlag && option.offAliases?.length && { offAliases: option.offAliases }),
    ...(flagAliases.length > 0 && { flagAliases }),
    ...((facts.isRequired || isInEveryForm(option, command)) && { required: true }),
    ...(option.isGlobal && (command.parent || command.children.length > 0) && { inherited: true }),
    ...(option.isAdded && { isAdded: true }),
    ...(option.addedFlags && { addedFlags: option.addedFlags }),
    slot: ENDS_OPTIONS.test(option.description) || namesScript(option.flags, command) ? { endsOptions: true } : {},
  };
  const isSwitch = shape.type === 'boolean' || shape.takes === 'none';
  return isSwitch
    ? asSwitch(draft, option, facts, shape, command.family)
    : asValued(draft, option, facts, shape, command.family);
}

function asSwitch(draft: HelpDraft, option: Option, facts: Facts, shape: ValueShape, family: Family): HelpDraft {
  const { flag, offFlag } = option;
  const stated = shape.default ?? facts.default;
  // Click names the side that is the default: `[default: cache]`.
  const isOn = flag !== undefined && (/^true$/i.test(stated ?? '') || `--${stated}` === flag);
  const help = flag === undefined ? `false sends ${offFlag}${facts.help && `: ${facts.help}`}` : facts.help;
  return {
    ...draft,
    ...(shape.type !== 'boolean' && { takes: 'none' }),
    ...(isOn && { default: true }),
    ...(isOn && !offFlag && family.readsFalse && { offFlag: `${flag}=false` }),
    ...(help && { help }),
  };
}

function asValued(draft: HelpDraft, option: Option, facts: Facts, shape: ValueShape, family: Family): HelpDraft {
  const { slot, default: shown = facts.default, multiple, takes, ...rest } = shape;
  const secret = isSecret({ name: draft.name, type: shape.type });
  const value = secret || multiple ? undefined : defaultOf(shown, shape.type);
  const [placeholder = ''] = option.placeholders;
  const spelt = choicesIn(family.bracketsChoices ? placeholder.replace(/^<(.*)>$/, '($1)') : placeholder);
  const choices = shape.type === 'string' ? (spelt ?? facts.choices) : undefined;
  const help = choices ? facts.help : withPlaceholder(facts.help, option.placeholders);
  const valued: HelpDraft = {
    ...draft,
    ...rest,
    ...(takes === 'optional' && { takes }),
    ...(multiple && { multiple }),
    ...(choices && { choices }),
    ...(value !== undefined && { default: value }),
    ...(help && { help }),
    ...(secret && { secret }),
    mayTakeNext: mayTakeNext(option, shape, family),
  };
  const habit = family.hidesValues ? 'maybe' : 'apart';
  const takesNext: HelpDraft['slot'] = valued.mayTakeNext && takes === 'optional' ? { takesNext: habit } : {};
  const [encoding, rejects] = encodingOf(option, shape, family);
  return rejecting(
    {
      ...valued,
      slot: {
        ...draft.slot,
        ...slot,
        ...encoding,
        ...takesNext,
        ...(FILTER_RULE.test(option.flag ?? '') && { keepsOrder: true }),
        ...(mayStandAlone(option, facts, family) && { takesNext: 'maybe' }),
        ...(takes === 'optional' && aliasTakesOf(option, family)),
      },
    },
    [...(family.valueRejects ?? []), ...rejects],
  );
}

// `--cascade='background': Must be …`. In this layout nothing shows that a value is optional, and a mode's often is.
function mayStandAlone({ join }: Option, { help }: Facts, family: Family): boolean {
  return family.readsFalse === true && join === '=' && /^must be\b/i.test(help);
}

// GNU's help shows the value on a short flag that takes one: `-i[SUFFIX]`. Other parsers show it on the long flag alone.
function aliasTakesOf({ aliasTakes = {}, bareFlags = [], flag }: Option, family: Family): HelpDraft['slot'] {
  const known = Object.entries(aliasTakes).filter(
    ([alias, takes]) => alias !== flag && (takes === 'value' || family.name === 'getopt'),
  );
  known.push(...bareFlags.map((alias): [string, 'none'] => [alias, 'none']));
  return known.length > 0 ? { aliasTakes: Object.fromEntries(known) } : {};
}

function isInEveryForm({ flags }: Option, { family, forms }: HelpCommand): boolean {
  const needsIt = (form: Form): boolean => requiredFlagsIn(form).some((shown) => flags.includes(shown));
  return family.writesUsage === true && forms.length > 0 && forms.every(needsIt);
}

function mayTakeNext(
  { join, takesNext }: Option,
  { takes, slot, maxItems, endsWith }: ValueShape,
  family: Family,
): boolean {
  if (slot?.list === 'spread') return maxItems === undefined && !endsWith;
  return takes === 'optional' && (takesNext ?? (join === ' ' && !family.attachesOptionalValues));
}

// A path or an address is likely to have come from this machine.
function defaultOf(shown: string | undefined, type: Parameter['type']): Json | undefined {
  if (shown === undefined || /^(|none|null|\[\]|map\[\])$|^[/~$]|^\w:\\|:\/\//i.test(shown)) return undefined;
  if (type === 'string') return shown;
  return /^-?\d+(\.\d+)?$/.test(shown) ? Number(shown) : undefined;
}

// A placeholder is worth its tokens when the text refers to it, or when it shows a format.
function withPlaceholder(help: string, placeholders: readonly string[]): string {
  const shown = placeholders.join(' ');
  const showsFormat = placeholders.length > 1 || /^[^'"[].*[\w>][=:|@,/][<\w@]/.test(shown);
  const isReferredTo = /^[A-Z<].+/.test(shown) && help.includes(shown);
  if (help === '') return showsFormat ? shown : '';
  return showsFormat || isReferredTo ? `${shown}: ${help}` : help;
}
