import { isJson, type JsonObject, type Parameter, snakeCase } from '@verbport/schema-core';
import type { CommandView, OptionView } from '../command-view.js';
import type { OptionPair } from './read-parameters.js';

/** The values that an option's on and off flags give to other options. */
export function readImplications(
  { on, off }: OptionPair,
  command: CommandView,
): Pick<Parameter, 'implies' | 'offImplies'> {
  return {
    ...(on?.implied && { implies: impliedByFlag(on, command) }),
    ...(off?.implied && { offImplies: impliedByFlag(off, command) }),
  };
}

function impliedByFlag({ implied = {} }: OptionView, { options }: CommandView): JsonObject {
  const flags = options.map(({ long, short }) => long?.replace(/^--no-/, '--') ?? short ?? '');
  // A key that is no option of this command may be a parent's, which a handler sees through `optsWithGlobals`.
  const flagFor = (key: string): string =>
    flags.find((flag) => attributeOf(flag) === key) ?? `--${snakeCase(key).replaceAll('_', '-')}`;
  // `null` stands for a value that a catalog cannot hold. It passes no test of a value.
  return Object.fromEntries(
    Object.entries(implied).map(([key, value]) => [flagFor(key), isJson(value) ? value : null]),
  );
}

function attributeOf(flag: string): string {
  return flag.replace(/^-+/, '').replace(/-(.)/g, (_dash, letter: string) => letter.toUpperCase());
}
