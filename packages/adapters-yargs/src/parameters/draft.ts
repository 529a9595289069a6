import type { Parameter, Slot } from '@verbport/schema-core';
import type { Habits } from '../instance/habits.js';
import type { YargsLevel } from '../instance/level.js';
import type { Key } from './keys.js';

/** A parameter under the program's own name for it, with the way to write it. */
export interface YargsDraft extends Parameter {
  readonly slot: Omit<Slot, 'parameter'>;
  /** Writes the same value once more, another way. */
  readonly secondSlot?: YargsDraft['slot'];
}

/** All that decides how one command reads its arguments. */
export interface Context {
  readonly level: YargsLevel;
  readonly habits: Habits;
  readonly keys: readonly Key[];
  /** It runs with no name on the command line, so its parent may take an argument for a command. */
  readonly isDefault: boolean;
  /** Words that run another command when they are the first positional. */
  readonly commandWords: readonly string[];
  /** Words that show help when they are the last positional. */
  readonly helpWords: readonly string[];
  /** A word that prints the completion script when it is any positional. */
  readonly completionWord?: string;
}

const DEFAULT_SETTINGS = {
  'boolean-negation': true,
  'camel-case-expansion': true,
  'dot-notation': true,
  'duplicate-arguments-array': true,
  'flatten-duplicate-arrays': true,
  'greedy-arrays': true,
  'halt-at-non-option': false,
  'parse-numbers': true,
  'parse-positional-numbers': true,
  'populate--': false,
  'short-option-groups': true,
  'unknown-options-as-args': false,
};

/** Whether a parser setting is on for a command. */
export function settingOf({ level }: Pick<Context, 'level'>, name: keyof typeof DEFAULT_SETTINGS): boolean {
  return Boolean(name in level.settings ? level.settings[name] : DEFAULT_SETTINGS[name]);
}

/** Whether `--env.a=b` sets a field of `env`. */
export function nestsFields(context: Context): boolean {
  return settingOf(context, 'dot-notation') && !settingOf(context, 'unknown-options-as-args');
}

/** Leaves out what says nothing, which keeps a stored catalog small. */
export function compact<Fields extends object>(fields: Fields): Fields {
  const isSaid = ([name, value]: [string, unknown]): boolean =>
    value !== undefined &&
    (name === 'default' || (value !== false && value !== '' && !(Array.isArray(value) && value.length === 0)));
  return Object.fromEntries(Object.entries(fields).filter(isSaid)) as Fields;
}
