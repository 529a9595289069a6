import type { Fallback, Parameter, Reject, ValueType } from '@verbport/schema-core';
import { type Context, compact, nestsFields, settingOf, type YargsDraft } from './draft.js';
import { type Key, longNameOf } from './keys.js';
import { dashedReject, defaultRejects, guessRejects, ONE_ONLY, QUOTED } from './misreadings.js';
import { isNegatedSwitch, negatedName, negatedSwitchDraft, negationOf } from './negation.js';
import { shapeOf } from './shape.js';

const DASH_RUN = '---(=|$)';

/** An option, and how its values are written. */
export function optionDraft(key: Key, context: Context): YargsDraft {
  const name = longNameOf(key);
  const flagAliases = key.names.filter((other) => other !== name).map(flagOf);
  if (isNegatedSwitch(key, context)) return compact({ ...negatedSwitchDraft(key, context), flagAliases });
  const tuple = (key.tokens ?? 0) > 1 ? key.tokens : undefined;
  const shape = shapeOf(key, Boolean(key.isArray || tuple), context);
  const takes = takesOf(key, shape.type, context);
  const isSwitch = key.type === 'boolean' ? takes === undefined : takes === 'optional';
  const offFlag = isSwitch ? offFlagOf(key, context) : undefined;
  const { rejects = [], ...slot } = flagEncoding(key, shape.type, context);
  const takesNext = key.isArray && spreads(key, context) ? 'always' : takes === 'optional' ? 'apart' : undefined;
  return compact({
    name,
    kind: 'option',
    ...shape,
    ...(takes === 'optional' && typeof key.default === 'boolean' && !key.isDefaultVeiled && { default: key.default }),
    flag: flagOf(name),
    offFlag,
    flagAliases,
    takes,
    required: key.isRequired,
    readsOptions: key.isConfig,
    // A count of nothing sends no flag, which would leave a default in force.
    minimum: key.type === 'count' ? Number(Boolean(key.default)) : undefined,
    minItems: tuple,
    maxItems: tuple,
    rejects: [...rejects, ...(isSwitch ? switchRejects(key, takes, offFlag) : [])],
    slot: compact({ ...slot, takesNext }),
  });
}

/** How a key's values are written behind its flag. Two dashes and `=` carry nearly any text, for a short name too. */
export function flagEncoding(key: Key, type: ValueType, context: Context): Fallback {
  const { stripsQuotes, tripsOnDashes } = context.habits;
  const isSpread = (key.tokens ?? 0) > 1 || (key.isArray === true && !repeats(key, context) && spreads(key, context));
  const isText = key.type === 'string' || key.type === undefined;
  // These go in a token of their own, where a parser either leaves quotes alone or takes off the pair that we add.
  const apart = [
    isText && QUOTED,
    isText && key.isArray && '^$',
    isText && tripsOnDashes && DASH_RUN,
    isSpread && stripsQuotes && '^-',
  ]
    .filter(Boolean)
    .join('|');
  const stuck = { pattern: `^(?=-)[^]*${DASH_RUN}`, reason: 'the program would misread its run of dashes' };
  return compact({
    flag: `--${longNameOf(key)}`,
    list: isSpread ? 'spread' : undefined,
    nest: key.type === undefined && !key.isArray && nestsFields(context) ? '.' : undefined,
    variants: apart ? [compact({ pattern: apart, join: ' ' as const, quote: stripsQuotes ? '"' : '' })] : [],
    rejects: [
      ...guessRejects(key, type, context),
      ...defaultRejects(key, Boolean(key.isArray || isSpread)),
      ...(isSpread ? spreadRejects(context) : repeats(key, context) ? [] : [ONE_ONLY]),
      ...sumRejects(key, context),
      ...(apart && negatedName(key, context) !== undefined
        ? [{ pattern: apart, reason: 'the program would misread it after this flag' }]
        : []),
      ...(isText && tripsOnDashes && !stripsQuotes ? [stuck] : []),
    ],
  });
}

function takesOf(key: Key, type: ValueType, context: Context): Parameter['takes'] {
  if (key.type === 'count') return 'none';
  const needsValue = key.needsValue || key.isArray || negatedName(key, context) !== undefined;
  if (key.type === 'boolean') return needsValue ? 'value' : undefined;
  const mayBeSwitch = key.choices ? key.choices.includes(true) : typeof (key.default ?? true) === 'boolean';
  return key.type === undefined && type !== 'object' && mayBeSwitch && !needsValue ? 'optional' : undefined;
}

function offFlagOf(key: Key, context: Context): string | undefined {
  const negation = negationOf(context);
  if (negation !== undefined) return `--${negation}${longNameOf(key)}`;
  return key.type === 'boolean' && key.tokens !== 0 ? `--${longNameOf(key)}=false` : undefined;
}

function switchRejects(key: Key, takes: Parameter['takes'], offFlag: string | undefined): Reject[] {
  const rejects: Reject[] = [];
  if (takes === 'optional' && key.default !== undefined && key.default !== true) {
    rejects.push({ equals: [true], reason: 'the bare flag gives its default, so send the text "true" instead' });
  }
  if (!offFlag && (key.default || key.isRequired)) {
    rejects.push({ equals: [false], reason: 'the program has no flag that turns it off' });
  }
  return rejects;
}

/** Whether a repeated flag adds to a flat list. */
function repeats(key: Key, context: Context): boolean {
  const flattens = !key.isArray || settingOf(context, 'flatten-duplicate-arrays');
  return settingOf(context, 'duplicate-arguments-array') && flattens;
}

function spreads(key: Key, context: Context): boolean {
  return settingOf(context, 'greedy-arrays') && !key.tokens && key.type !== 'boolean';
}

function spreadRejects(context: Context): Reject[] {
  // The parent of a default command does not know this flag, so it sees all but the first value as positionals.
  const words = context.isDefault ? [...context.commandWords, ...context.helpWords] : [];
  return [
    ...(context.habits.stripsQuotes ? [] : [dashedReject(context, 'rest')]),
    ...(words.length > 0
      ? [{ equals: words, at: 'rest' as const, reason: 'the program would read it as a command' }]
      : []),
  ];
}

function sumRejects(key: Key, context: Context): Reject[] {
  const mayAdd = context.habits.addsOne && !key.isArray && (key.type === 'number' || key.type === undefined);
  return mayAdd ? [{ equals: [1, '1'], at: 'rest', reason: 'the program would add the 1 to the value before it' }] : [];
}

function flagOf(name: string): string {
  return `${name.length > 1 ? '--' : '-'}${name}`;
}
