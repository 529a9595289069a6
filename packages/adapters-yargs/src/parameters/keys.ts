import type { YargsLevel } from '../instance/level.js';
import { settingOf } from './draft.js';

/** All that is declared of one option or positional, under any of its names. */
export interface Key {
  /** The name that it was declared by comes first. */
  readonly names: readonly string[];
  /** With no type, the parser guesses one from each value. */
  readonly type?: 'boolean' | 'count' | 'string' | 'number';
  readonly isArray?: boolean;
  /** How many tokens follow its flag, where that is fixed. */
  readonly tokens?: number;
  /** Its flag makes no sense alone. */
  readonly needsValue?: boolean;
  /** Its value names a file of further options. */
  readonly isConfig?: boolean;
  readonly choices?: readonly unknown[];
  readonly default?: unknown;
  /** The default is computed or comes from a configuration, or the author chose not to show it. */
  readonly isDefaultVeiled?: boolean;
  readonly isRequired?: boolean;
  readonly isHidden?: boolean;
  /** It is yargs' own help, version or show-hidden switch. */
  readonly isBuiltIn?: boolean;
  readonly help?: string;
}

/** yargs marks its own texts, to translate them later. */
const OWN_TEXT = /^__yargsString__:/;
const OWN_SWITCH = /^__yargsString__:Show /;
const TYPES = ['count', 'boolean', 'string', 'number'] as const;

/** The keys of a level in declaration order, each once. */
export function keysOf(level: YargsLevel): Key[] {
  return groupNames(level).map((names) => keyOf(names, level));
}

/** The first of a key's names that is more than a letter. */
export function longNameOf({ names }: Key): string {
  return names.find((name) => name.length > 1) ?? names[0] ?? '';
}

function groupNames(level: YargsLevel): string[][] {
  const { hints } = level;
  const dictionaries = [hints.key, hints.default, hints.demandedOptions, hints.choices, hints.narg, hints.alias];
  const declared = [...dictionaries.flatMap(Object.keys), ...hints.array, ...TYPES.flatMap((type) => hints[type])];
  const identify = settingOf({ level }, 'camel-case-expansion') ? camelCase : (name: string): string => name;
  const groups = new Map<string, string[]>();
  const aliased = Object.entries(hints.alias).map(([name, aliases]) => [name, ...aliases.map(String)]);
  for (const linked of [...declared.map((name) => [String(name)]), ...aliased]) {
    const merged = [...new Set(linked.flatMap((name) => [...(groups.get(identify(name)) ?? []), name]))];
    for (const name of merged) groups.set(identify(name), merged);
  }
  return [...new Set(groups.values())].filter((names) => names.every((name) => !/^(_|\$0|--|)$|=/.test(name)));
}

function keyOf(names: readonly string[], level: YargsLevel): Key {
  const { hints, descriptions, helpKey, versionKey } = level;
  const isIn = (list: readonly unknown[]): boolean => names.some((name) => list.includes(name));
  const namesIn = (dictionary: object): string[] => names.filter((name) => Object.hasOwn(dictionary, name));
  const find = <Value>(dictionary: Readonly<Record<string, Value>>): Value | undefined =>
    namesIn(dictionary)
      .map((name) => dictionary[name])
      .find((value) => value !== undefined);
  const [narg, fallback, text] = [find(hints.narg), find(hints.default), find(descriptions)];
  const described = namesIn(descriptions);
  const isConfig = namesIn(hints.config).length > 0;
  const isConfigured = hints.configObjects.some((object) => namesIn(object).length > 0);
  return {
    names,
    type: TYPES.find((type) => isIn(hints[type])),
    isArray: isIn(hints.array),
    tokens: Number.isNaN(narg) ? undefined : narg,
    needsValue: (narg !== undefined && narg !== 0) || isIn(hints.normalize) || isConfig,
    isConfig,
    choices: find(hints.choices),
    default: fallback,
    isDefaultVeiled: isConfigured || namesIn(hints.defaultDescription).length > 0,
    isRequired: namesIn(hints.demandedOptions).length > 0 && fallback === undefined && !isConfigured,
    isHidden:
      described.length > 0 ? described.every((name) => hints.hiddenOptions.includes(name)) : isIn(hints.hiddenOptions),
    isBuiltIn: isIn([helpKey, versionKey]) || OWN_SWITCH.test(String(text)),
    help: typeof text === 'string' ? text.replace(OWN_TEXT, '') : undefined,
  };
}

function camelCase(name: string): string {
  return name.replace(/(?<=.)-+(.)/g, (_dash, letter: string) => letter.toUpperCase());
}
