import type { Parameter, Reject, Screen } from '@verbport/schema-core';
import type { CommandView, OptionView, ValueView } from '../command-view.js';
import { readImplications } from './implications.js';
import { switchShape, valueShape } from './value-shape.js';

const OPTIONS_IN_USAGE = /[[<][^\]>]*(options?|flags?)\W*?[\]>]|(?<!\w)-[\w-]+[ =][[<][^\]>]*[\]>]/gi;
// `<from> [to]` or `<files ...>`: names alone, of which only the last may be a list.
const PLAIN_OPERANDS = /^([[<][\w -]+[\]>]\s*)*[[<][\w .-]+[\]>][\s.]*$/;

/** The options that turn one setting on and off. */
export interface OptionPair {
  readonly on?: OptionView;
  readonly off?: OptionView;
}

/** A command's visible options, named by their flags. `--x` and `--no-x` are one parameter. */
export function readOptions(command: CommandView, screen: Screen): Parameter[] {
  const pairs = new Map<string, OptionPair>();
  for (const option of command.options) {
    const flag = option.long ?? option.short ?? '';
    const isOff = flag.startsWith('--no-') && !takesValue(option);
    const name = isOff ? `--${flag.slice('--no-'.length)}` : flag;
    if (!/^-+[^-]/.test(flag) || (flag === '--help' && !option.required)) continue;
    // commander goes by the first option that has a flag.
    pairs.set(name, { [isOff ? 'off' : 'on']: option, ...pairs.get(name) });
  }
  return [...pairs]
    .filter(([, { on, off }]) => (on && !on.hidden) || (off && !off.hidden))
    .map(([name, pair]) => ({ ...readPair(name, pair, command, screen), ...readImplications(pair, command) }));
}

/** A command's positionals. One that declares none may still name some in its usage, and read them from `args`. */
export function readPositionals(command: CommandView, screen: Screen): Parameter[] {
  if (command.arguments.length === 0) return undeclaredPositionals(command, screen);
  return command.arguments.map((argument) => {
    const { name, required } = argument;
    const shape = valueShape(argument, false);
    return described({ name, kind: 'positional', ...shape, ...(required && { required }) }, argument, screen);
  });
}

/** The list that stands for arguments which a command takes without declaring them. */
export function restArguments(help = 'Arguments that are passed on as they are'): Parameter {
  return { name: 'args', kind: 'positional', type: 'string', multiple: true, help };
}

/** A parameter that also refuses these values. */
export function rejecting(parameter: Parameter, rejects: readonly (Reject | false | undefined)[]): Parameter {
  const added = rejects.filter((reject) => typeof reject === 'object');
  return added.length === 0 ? parameter : { ...parameter, rejects: [...(parameter.rejects ?? []), ...added] };
}

/** Whether an option is followed by a value, at least sometimes. */
export function takesValue(option: OptionView): boolean {
  return Boolean(option.required || option.optional);
}

function readPair(name: string, { on, off }: OptionPair, command: CommandView, screen: Screen): Parameter {
  if (!on) return readOffSwitch(name, off ?? {}, screen);
  if (!off || on.bool === undefined || takesValue(on)) return readOption(name, on, off, screen);
  const isStuckOn = command.options.indexOf(on) > command.options.indexOf(off);
  const reason = 'the program reads its off flag as its on flag';
  return rejecting(readOffSwitch(name, off, screen), [isStuckOn && { equals: [false], reason }]);
}

function readOption(name: string, on: OptionView, off: OptionView | undefined, screen: Screen): Parameter {
  const defaultValue = on.defaultValue;
  const isRequired = on.mandatory && defaultValue === undefined && !on.envVar;
  const parameter: Parameter = {
    name,
    ...(takesValue(on) ? valueShape(on, true) : switchShape(on)),
    flag: name,
    ...(off && { offFlag: off.long }),
    ...(on.short && on.short !== name && { flagAliases: [on.short] }),
    ...(isRequired && { required: true }),
  };
  // Only a parameter whose value is optional accepts a boolean, which an off flag needs.
  const takes = takesValue(on) ? (!on.required || off) && 'optional' : parameter.type === 'integer' && 'none';
  const description = on.description || off?.description;
  return rejecting(described({ ...parameter, ...(takes && { takes }) }, { ...on, description }, screen), [
    Boolean(on.required && off) && { equals: [true], reason: 'it needs a value, or false' },
    Boolean(takes === 'optional' && parameter.multiple) && {
      equals: [true, false],
      at: 'rest',
      reason: 'true or false must be its only element',
    },
    Boolean(takes === 'optional' && !off && defaultValue) && {
      equals: [false],
      reason: 'it has a default and the program has no flag that turns it off',
    },
  ]);
}

function readOffSwitch(name: string, off: OptionView, screen: Screen): Parameter {
  const isOn = off.defaultValue !== false;
  // The program's sentence describes the off flag, and would read as the opposite beside this name.
  const help = off.description && `If false: ${foldedHelp(off.description, screen)}`;
  return rejecting({ name, type: 'boolean', offFlag: off.long, default: isOn, ...(help && { help }) }, [
    !isOn && { equals: [true], reason: 'it is off by default and the program has no flag that turns it on' },
  ]);
}

function described(parameter: Parameter, value: ValueView, screen: Screen): Parameter {
  // An author who describes a default has chosen not to show it.
  const { defaultValue, defaultValueDescription: stated, description = '' } = value;
  const shown = stated ? undefined : screen.defaultOf(parameter, defaultValue);
  const help = foldedHelp(stated ? `${description} (default: ${stated})` : description, screen);
  const hidesList = parameter.multiple && shown === undefined && String(defaultValue ?? '') !== '';
  return rejecting({ ...parameter, ...(shown !== undefined && { default: shown }), ...(help && { help }) }, [
    hidesList && { equals: [[]], reason: 'an empty list would leave the default in force' },
  ]);
}

// None is required, since commander does not hold a program to its usage line.
function undeclaredPositionals(command: CommandView, screen: Screen): Parameter[] {
  if (!command.allowsExcessArguments || command.children.length > 0) return [];
  const operands = command.usage.replace(OPTIONS_IN_USAGE, '').trim();
  if (!/[[<]\.*\w/.test(operands)) return command.allowsUnknownOptions ? [restArguments()] : [];
  if (!PLAIN_OPERANDS.test(operands)) return [restArguments(`Usage: ${foldedHelp(command.usage, screen)}`)];
  return (operands.match(/[[<][^\]>]+[\]>][\s.]*/g) ?? []).map((name) => ({
    name,
    kind: 'positional',
    type: 'string',
    ...(name.includes('...') && { multiple: true }),
  }));
}

function foldedHelp(help: string, screen: Screen): string {
  return screen.text(String(help)).replace(/\s+/g, ' ').trim();
}
