import type { Parameter } from '@verbport/schema-core';
import type { SpecDraft } from './draft.js';
import { helpOf } from './help.js';
import { effectOf, type FigDirectives, type FigOption } from './spec-view.js';

/** How an option takes its value. */
interface OptionForm extends Omit<SpecDraft, 'parameter'> {
  readonly shape: Omit<Parameter, 'name'>;
}

/** Drafts one command's options. With `isBeforePath` they precede a subcommand, which none of them may swallow. */
export function draftOptions(
  options: readonly FigOption[],
  directives: FigDirectives,
  isBeforePath = false,
): SpecDraft[] {
  const drafts = new Map<string, SpecDraft>();
  for (const option of options) {
    const flags = flagsOf(option);
    const [flag] = flags;
    if (flag === undefined || drafts.has(flag) || (option.hidden && !option.isRequired)) continue;
    const { shape, ...form } = formOf(option, flag, directives, isBeforePath);
    if (isBeforePath && form.place === 'open') continue;
    const help = helpOf(option.description, option.args[0]);
    const parameter: Parameter = {
      name: flag,
      ...shape,
      ...(flag !== '--' && { flag }),
      ...(flags.length > 1 && { flagAliases: flags.slice(1) }),
      ...(option.isRequired && !isBeforePath && { required: true }),
      ...(help && { help }),
      ...Object.assign({}, ...[...option.args, option].map(effectOf)),
      ...(shape.type === 'string' && option.args[0]?.usage?.choices && { choices: option.args[0].usage.choices }),
      ...(option.args.some(({ isCommand }) => isCommand) && { runsCommand: true }),
    };
    drafts.set(flag, { ...form, parameter, ...(isBeforePath && { place: 'before-path' }) });
  }
  return joinOffFlags(drafts);
}

// The long spelling first. A name with a space in it is a phrase to type, not a flag.
function flagsOf({ name, args }: FigOption): string[] {
  const flags = name.map((one) => one.replace(/=$/, '')).filter((one) => /^\S+$/.test(one) && one !== '-');
  const rank = (flag: string): number => (flag.startsWith('--') ? 2 : Number(flag.length > 2));
  return flags.filter((flag) => flag !== '--' || args.length > 0).sort((a, b) => rank(b) - rank(a));
}

function formOf(option: FigOption, flag: string, directives: FigDirectives, isBeforePath: boolean): OptionForm {
  const { args, isRepeatable } = option;
  const [argument] = args;
  if (!argument) return switchForm(option, 'option');
  if (flag === '--') {
    const shape = { type: 'string', kind: 'positional', multiple: true } as const;
    return { shape, slot: { after: '--' }, place: 'open', standsAlone: false };
  }
  const declared = separatorOf(option, directives);
  if (!declared && (args.length > 1 || argument.isVariadic)) return spreadForm(option);
  // Parsers disagree on whether `-x value` gives an optional value. After a long flag, they all read `=`.
  const isLong = flag.startsWith('--') || (directives.flagsArePosixNoncompliant && flag.length > 2);
  if (argument.isOptional && !declared && !isLong) return switchForm(option, 'open');
  const separator = declared ?? (argument.isOptional ? '=' : ' ');
  const canBeBare = argument.isOptional && separator === '=' && !isBeforePath;
  const repeats = { multiple: true, ...(typeof isRepeatable === 'number' && { maxItems: isRepeatable }) };
  return {
    shape: {
      type: 'string',
      ...(canBeBare && { takes: 'optional' }),
      ...(isRepeatable ? repeats : argument.default !== undefined && { default: argument.default }),
    },
    slot: separator === '=' || separator === ' ' ? { join: separator } : { flag: flag + separator, join: '' },
    place: canBeBare && !declared ? 'open' : 'option',
    standsAlone: separator === ' ',
  };
}

function separatorOf(option: FigOption, directives: FigDirectives): string | undefined {
  const { requiresSeparator, requiresEquals, name } = option;
  if (typeof requiresSeparator === 'string') return requiresSeparator || undefined;
  if (requiresEquals || name.some((one) => one.endsWith('='))) return '=';
  return requiresSeparator ? (directives.optionArgSeparators?.[0] ?? '=') : undefined;
}

function switchForm({ isRepeatable }: FigOption, place: SpecDraft['place']): OptionForm {
  const most = typeof isRepeatable === 'number' && { maximum: isRepeatable };
  const count = { type: 'integer', takes: 'none', minimum: 0, ...most } as const;
  return { shape: isRepeatable ? count : { type: 'boolean' }, slot: {}, place, standsAlone: false };
}

function spreadForm({ args }: FigOption): OptionForm {
  const minItems = Math.max(1, args.filter(({ isOptional }) => !isOptional).length);
  const maxItems = args.some(({ isVariadic }) => isVariadic) ? undefined : args.length;
  return {
    shape: { type: 'string', multiple: true, minItems, ...(maxItems !== undefined && { maxItems }) },
    slot: { list: 'spread', join: ' ' },
    place: minItems === maxItems ? 'option' : 'open',
    standsAlone: true,
  };
}

// `--no-cache` is the off token of `cache`, unless `--cache` is more than a switch.
function joinOffFlags(drafts: Map<string, SpecDraft>): SpecDraft[] {
  for (const [offFlag, off] of [...drafts]) {
    if (!offFlag.startsWith('--no-') || !isPlainSwitch(off)) continue;
    const onFlag = offFlag.replace('--no-', '--');
    const on = drafts.get(onFlag);
    if (on && !isPlainSwitch(on)) continue;
    const { flag: _flag, flagAliases: _aliases, help, ...rest } = off.parameter;
    const alone = { ...rest, name: onFlag, ...(help && { help: `If false: ${help}` }) };
    drafts.delete(offFlag);
    drafts.set(on ? onFlag : offFlag, {
      ...off,
      parameter: { ...(on ? { ...rest, ...on.parameter } : alone), offFlag },
    });
  }
  return [...drafts.values()];
}

function isPlainSwitch({ parameter, place }: SpecDraft): boolean {
  return parameter.type === 'boolean' && place !== 'open';
}
