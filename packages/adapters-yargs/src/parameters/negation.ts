import { type Context, compact, settingOf, type YargsDraft } from './draft.js';
import { type Key, longNameOf } from './keys.js';

/** What turns a switch off when it stands before its name, unless the parser has that turned off. */
export function negationOf(context: Context): string | undefined {
  return settingOf(context, 'boolean-negation')
    ? String(context.level.settings['negation-prefix'] ?? 'no-')
    : undefined;
}

/** The name that a key's bare flag turns off instead of setting the key: `git`, for a key named `no-git`. */
export function negatedName(key: Key, context: Context): string | undefined {
  const [prefix, name] = [negationOf(context), longNameOf(key)];
  return prefix !== undefined && name.startsWith(prefix) ? name.slice(prefix.length) : undefined;
}

/** Whether a key is declared only so that help lists the off flag of a switch that is offered anyway. */
export function isOffFlag(key: Key, context: Context): boolean {
  const opposite = oppositeOf(key, context);
  return isNegatedSwitch(key, context) && opposite?.type === 'boolean' && !opposite.isHidden;
}

/** Whether a key is a switch such as `no-git`. */
export function isNegatedSwitch(key: Key, context: Context): boolean {
  const takesNothing = !key.needsValue && !key.isArray && !key.choices && (key.type ?? 'boolean') === 'boolean';
  return takesNothing && negatedName(key, context) !== undefined;
}

/**
 * A person's `--no-git` turns `git` off and leaves `no-git` unset, and a handler may look at either. So both are sent,
 * unless a strict parser would not know `git`.
 */
export function negatedSwitchDraft(key: Key, context: Context): YargsDraft {
  const flag = `--${longNameOf(key)}`;
  const knowsOpposite =
    oppositeOf(key, context) !== undefined ||
    !(context.level.isStrict || settingOf(context, 'unknown-options-as-args'));
  return compact({
    name: longNameOf(key),
    kind: 'option',
    type: 'boolean',
    default: typeof key.default === 'boolean' ? key.default : undefined,
    help: key.help,
    flag,
    slot: { flag: `${flag}=true` },
    secondSlot: knowsOpposite ? { flag } : undefined,
  });
}

function oppositeOf(key: Key, context: Context): Key | undefined {
  const name = negatedName(key, context) ?? '';
  return context.keys.find(({ names }) => names.includes(name));
}
