import type { Reject, Slot } from '@verbport/schema-core';
import type { Positional } from '../instance/level.js';
import { type Context, compact, settingOf, type YargsDraft } from './draft.js';
import type { Key } from './keys.js';
import {
  dashedPattern,
  dashedReject,
  defaultRejects,
  guessRejects,
  ONE_ONLY,
  QUOTED,
  RENUMBERED,
  wordRejects,
} from './misreadings.js';
import { flagEncoding } from './option.js';
import { shapeOf } from './shape.js';

/**
 * The positionals of a signature. yargs ignores those after `--`, but an optional one can also be set by its flag,
 * which is its fallback for a value that would be misread in place.
 */
export function positionalDrafts(positionals: readonly Positional[], context: Context): YargsDraft[] {
  const requiredCount = positionals.filter(({ isRequired }) => isRequired).length;
  const firstFlagged = firstFlaggedOf(positionals, context);
  return positionals.map((positional, index) => {
    const { names, isRequired, isVariadic } = positional;
    const key = declaredKey(positional, context) ?? { names: names.slice(0, 1) };
    const shape = shapeOf(key, isVariadic, context);
    const misread = [
      dashedReject(context),
      ...wordRejects(context, { isFirst: index === 0, isLast: index >= requiredCount - 1 }),
    ];
    const fallback = index >= firstFlagged ? flagEncoding(key, shape.type, context) : undefined;
    return compact({
      name: names[0] ?? '',
      kind: 'positional',
      ...shape,
      required: isRequired || key.isRequired,
      takes: shape.type === 'boolean' ? 'value' : undefined,
      rejects: [
        ...(context.habits.stripsQuotes ? [] : misread),
        ...guessRejects(key, shape.type, context),
        ...defaultRejects(key, isVariadic),
        ...inPlaceRejects(key, isVariadic, context),
      ],
      slot: compact({ variants: context.habits.stripsQuotes ? quotingOf(misread, context) : [], fallback }),
    });
  });
}

/** A parser that strips quotes does so last, so a pair of them carries a value past every other rule. */
function quotingOf(misread: readonly Reject[], context: Context): Slot['variants'] {
  const words = misread.flatMap(({ equals = [] }) => equals).map((word) => String(word).replace(/\W/g, '\\$&'));
  return [{ pattern: [QUOTED, dashedPattern(context), ...words.map((word) => `^${word}$`)].join('|'), quote: '"' }];
}

function inPlaceRejects(key: Key, isVariadic: boolean, context: Context): readonly Reject[] {
  if (key.isBuiltIn) return [{ reason: "it has the name of one of the parser's own switches, which would take it" }];
  if (settingOf(context, 'halt-at-non-option'))
    return [{ reason: "the program's parser stops at the first positional" }];
  const collects = settingOf(context, 'duplicate-arguments-array') && settingOf(context, 'flatten-duplicate-arrays');
  // yargs holds this setting back until positionals have their types, unless the program turns it on by name.
  const renumbers = context.level.settings['parse-positional-numbers'] && settingOf(context, 'parse-numbers');
  return [...(isVariadic && collects ? [] : [ONE_ONLY]), ...(renumbers && key.type === 'string' ? RENUMBERED : [])];
}

/** The index from which every positional can go behind its flag. None may stay in place after one that has left. */
function firstFlaggedOf(positionals: readonly Positional[], context: Context): number {
  const index = positionals.findLastIndex((positional) => positional.isRequired || !readsFlag(positional, context)) + 1;
  // Once any positional is in place, yargs resets a variadic one to what it finds there.
  return index > 0 && positionals.at(-1)?.isVariadic ? positionals.length : index;
}

/** A positional that only the signature names is an unknown option, and no list. */
function readsFlag(positional: Positional, context: Context): boolean {
  const { names, isVariadic } = positional;
  const declared = declaredKey(positional, context);
  if (declared) return !declared.isBuiltIn && Boolean(declared.isArray) === isVariadic;
  return !isVariadic && names.length === 1 && !context.level.isStrict && !settingOf(context, 'unknown-options-as-args');
}

function declaredKey({ names }: Positional, context: Context): Key | undefined {
  return context.keys.find((key) => key.names.includes(names[0] ?? ''));
}
